#include<bits/stdc++.h>
#define N 100005
#define fi first
#define se second
using namespace std;
typedef map<int,int>::iterator IT;
int R,C,n,m,ans1,ans2;
int xa[N],ya[N],xb[N],yb[N];
bool gone[N];
map<int,int> hang[N],lie[N];
queue<int> q;
inline int read()
{
	int x=0;char ch=getchar();
	while(!isdigit(ch))ch=getchar();
	while(isdigit(ch))x=x*10+ch-'0',ch=getchar();
	return x;
}
inline char readc()
{
	char ch=getchar();
	while(!isalpha(ch))ch=getchar();
	return toupper(ch);
}
void init()
{
	for(int i=1;i<=n;i++)
	{
		hang[xa[i]][ya[i]]=i;lie[ya[i]][xa[i]]=i;
		hang[xb[i]][yb[i]]=i;lie[yb[i]][xb[i]]=i;
		gone[i]=0;
	}
}
int look(int x,int y,char d)
{
	IT it;
	if(d=='U')
	{
		it=lie[y].lower_bound(x);
		if(it==lie[y].begin())return 0;
		--it;
	}
	else if(d=='D')
	{
		it=lie[y].upper_bound(x);
		if(it==lie[y].end())return 0;
	}
	else if(d=='L')
	{
		it=hang[x].lower_bound(y);
		if(it==hang[x].begin())return 0;
		--it;
	}
	else
	{
		it=hang[x].upper_bound(y);
		if(it==hang[x].end())return 0;
	}
	return it->se;
}
void del(int k)
{
	gone[k]=1;
	hang[xa[k]].erase(ya[k]);
	lie[ya[k]].erase(xa[k]);
	hang[xb[k]].erase(yb[k]);
	lie[yb[k]].erase(xb[k]);
}
int go(int x,int y,char d1,char d2)
{
	if(x<1||x>R||y<1||y>C||d1==d2)return 0;
	if(hang[x].count(y))return 0;
	int p=look(x,y,d1),t=look(x,y,d2);
	return p==t?p:0;
}
bool check(int k)
{
	int a=xa[k],b=ya[k],c=xb[k],d=yb[k];
	if(a==c)return go(a,min(b,d)+1,'L','R')==k;
	if(b==d)return go(min(a,c)+1,b,'U','D')==k;
	if(go(a,d,b<d?'L':'R',c<a?'U':'D')==k)return 1;
	if(go(c,b,d<b?'L':'R',a<c?'U':'D')==k)return 1;
	return 0;
}
void around(int x,int y)
{
	for(int i=0;i<4;i++)
	{
		int t=look(x,y,"UDLR"[i]);
		if(t)q.push(t);
	}
}
void solve1()
{
	m=read();
	while(m--)
	{
		int x=read(),y=read();
		char d1=readc(),d2=readc();
		int k=go(x,y,d1,d2);
		if(!k)continue;
		del(k);
		ans1++;
	}
}
void solve2()
{
	for(int i=1;i<=n;i++)q.push(i);
	while(!q.empty())
	{
		int k=q.front();q.pop();
		if(gone[k]||!check(k))continue;
		del(k);
		ans2++;
		around(xa[k],ya[k]);
		around(xb[k],yb[k]);
	}
}
int main()
{
	R=read();C=read();n=read();
	for(int i=1;i<=n;i++)
	{
		xa[i]=read();ya[i]=read();
		xb[i]=read();yb[i]=read();
	}
	init();
	solve1();
	init();
	solve2();
	printf("%d %d\n",ans1,ans2);
	return 0;
}
