// Board: frees pairs by a recursive dfs, as deep as the longest chain (up to 100,000 calls).
#include<bits/stdc++.h>
using namespace std;
const int N=100005;
int r,c,n,m,ans,X[N][2],Y[N][2];
bool del[N];
map<int,int> H[N],L[N];
int see(int x,int y,char d){
    map<int,int>&s=(d=='L'||d=='R')?H[x]:L[y];
    int p=(d=='L'||d=='R')?y:x;
    if(d=='R'||d=='D'){auto it=s.upper_bound(p);return it==s.end()?0:it->second;}
    auto it=s.lower_bound(p);
    return it==s.begin()?0:(--it)->second;
}
int play(int x,int y,char a,char b){
    if(a==b||x<1||y<1||x>r||y>c||H[x].count(y))return 0;
    int i=see(x,y,a);
    if(!i||i!=see(x,y,b))return 0;
    for(int k=0;k<2;k++)H[X[i][k]].erase(Y[i][k]),L[Y[i][k]].erase(X[i][k]);
    del[i]=1;ans++;
    return i;
}
void dfs(int i){
    if(!i||del[i])return;
    int x=X[i][0],y=Y[i][0],u=X[i][1],v=Y[i][1];
    if(x==u){if(abs(y-v)>1&&see(x,min(y,v),'R')==i)play(x,min(y,v)+1,'L','R');}
    else if(y==v){if(abs(x-u)>1&&see(min(x,u),y,'D')==i)play(min(x,u)+1,y,'U','D');}
    else for(int k=0;k<2&&!del[i];k++,swap(x,u),swap(y,v))
        if(see(x,v,y<v?'L':'R')==i)play(x,v,y<v?'L':'R',u<x?'U':'D');
    if(del[i])for(int k=0;k<2;k++)for(int d=0;d<4;d++)dfs(see(X[i][k],Y[i][k],"UDLR"[d]));
}
int main(){
    scanf("%d%d%d",&r,&c,&n);
    for(int i=1;i<=n;i++)for(int k=0;k<2;k++){
        scanf("%d%d",&X[i][k],&Y[i][k]);
        H[X[i][k]][Y[i][k]]=L[Y[i][k]][X[i][k]]=i;
    }
    for(scanf("%d",&m);m--;){
        int x,y;char a,b;
        scanf("%d%d %c %c",&x,&y,&a,&b);
        play(x,y,toupper(a),toupper(b));
    }
    printf("%d ",ans);
    for(int i=1;i<=n;i++)dfs(i);
    printf("%d\n",ans);
    return 0;
}
