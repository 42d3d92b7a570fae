#include<bits/stdc++.h>
#define fi first
#define se second
#define mp make_pair
using namespace std;
typedef pair<int,int> pii;
const int N=100005;
int R,C,n,m,ans;
int ax[N],ay[N],bx[N],by[N];
bool del[N];
set<pii> H[N],L[N];
set<pii>::iterator it;
queue<int> q;
inline int read(){
	int x=0;char c=getchar();
	while(c<'0'||c>'9')c=getchar();
	while(c>='0'&&c<='9')x=x*10+c-'0',c=getchar();
	return x;
}
inline char gc(){
	char c=getchar();
	while(!isalpha(c))c=getchar();
	return toupper(c);
}
void build(){
	for(int i=1;i<=n;i++){
		del[i]=0;
		H[ax[i]].insert(mp(ay[i],i));
		H[bx[i]].insert(mp(by[i],i));
		L[ay[i]].insert(mp(ax[i],i));
		L[by[i]].insert(mp(bx[i],i));
	}
}
bool you(int x,int y){
	it=H[x].lower_bound(mp(y,0));
	return it!=H[x].end()&&it->fi==y;
}
int zhao(int x,int y,char d){
	if(d=='U'){
		it=L[y].lower_bound(mp(x,0));
		if(it==L[y].begin())return 0;
		return (--it)->se;
	}
	if(d=='D'){
		it=L[y].lower_bound(mp(x+1,0));
		if(it==L[y].end())return 0;
		return it->se;
	}
	if(d=='L'){
		it=H[x].lower_bound(mp(y,0));
		if(it==H[x].begin())return 0;
		return (--it)->se;
	}
	it=H[x].lower_bound(mp(y+1,0));
	if(it==H[x].end())return 0;
	return it->se;
}
void shan(int i){
	del[i]=1;ans++;
	H[ax[i]].erase(mp(ay[i],i));
	H[bx[i]].erase(mp(by[i],i));
	L[ay[i]].erase(mp(ax[i],i));
	L[by[i]].erase(mp(bx[i],i));
}
bool ok(int x,int y,char a,char b,int i){
	return !you(x,y)&&zhao(x,y,a)==i&&zhao(x,y,b)==i;
}
bool check(int i){
	int x=ax[i],y=ay[i],u=bx[i],v=by[i];
	if(x==u)return ok(x,min(y,v)+1,'L','R',i);
	if(y==v)return ok(min(x,u)+1,y,'U','D',i);
	if(ok(x,v,y<v?'L':'R',u<x?'U':'D',i))return 1;
	if(ok(u,y,v<y?'L':'R',x<u?'U':'D',i))return 1;
	return 0;
}
void kuo(int x,int y){
	for(int k=0;k<4;k++){
		int t=zhao(x,y,"UDLR"[k]);
		if(t)q.push(t);
	}
}
int main(){
	R=read(),C=read(),n=read();
	for(int i=1;i<=n;i++)
		ax[i]=read(),ay[i]=read(),bx[i]=read(),by[i]=read();
	build();
	m=read();
	while(m--){
		int x=read(),y=read();
		char a=gc(),b=gc();
		if(a==b||x<1||x>R||y<1||y>C)continue;
		if(you(x,y))continue;
		int s=zhao(x,y,a),t=zhao(x,y,b);
		if(s&&s==t)shan(s);
	}
	printf("%d ",ans);
	ans=0;
	build();
	for(int i=1;i<=n;i++)q.push(i);
	while(!q.empty()){
		int i=q.front();q.pop();
		if(del[i]||!check(i))continue;
		shan(i);
		kuo(ax[i],ay[i]);
		kuo(bx[i],by[i]);
	}
	printf("%d\n",ans);
	return 0;
}
