#include<bits/stdc++.h>
#define rep(i,a,b) for(int i=(a);i<=(b);++i)
#define per(i,a,b) for(int i=(a);i>=(b);--i)
#define il inline
#define pb push_back
#define id(x,y,z) (((x)+2)*1024+((y)+2)*32+(z)+2)
using namespace std;
const int MX=22*1024;
const int dr[]={-1,-1,0,1,1,1,0,-1},dc[]={0,-1,-1,-1,0,1,1,1};
const int st[]={1024,-1024,32,-32,-1,1};
namespace IO{
    char ob[1<<17];
    int op;
    il int rd(){
        int x=0,c=getchar();
        while(c!=EOF&&!isdigit(c))c=getchar();
        while(isdigit(c))x=x*10+(c^48),c=getchar();
        return x;
    }
    il void rs(char*s){
        int c=getchar();
        while(c!=EOF&&c<=' ')c=getchar();
        while(c>' ')*s++=c,c=getchar();
        *s=0;
    }
    il void ps(const char*s){
        while(*s)ob[op++]=*s++;
    }
    void pi(int x){
        if(x<0)ob[op++]='-',x=-x;
        if(x>9)pi(x/10);
        ob[op++]=x%10+48;
    }
    il void fl(){
        fwrite(ob,1,op,stdout);
    }
}
using namespace IO;
int N,HM,X1,Y1,X2,Y2,HX,HY,Q;
int cnt,T,K1,K2,tim;
int f[18][18],mk[MX],q[MX];
bool a[MX];
struct Door{
    int x,y,g,c;
    vector<int> e;
    bool operator<(const Door&o)const{
        if(g!=o.g)return g>o.g;
        return c<o.c;
    }
}D;
il int tp(int x,int y){ // 0 out 1 in 2 wall 3 corner
    if(x<X1||x>X2||y<Y1||y>Y2)return 0;
    int u=(x==X1||x==X2),v=(y==Y1||y==Y2);
    return 1+u+v;
}
void bfs(){
    int hd=1,tl=0;
    ++tim;
    rep(i,0,N-1)rep(j,0,N-1){
        int u=id(i,j,0);
        if(a[u])mk[u]=tim,q[++tl]=u;
    }
    while(hd<=tl){
        int u=q[hd++];
        rep(d,0,5){
            int v=u+st[d];
            if(!a[v]||mk[v]==tim)continue;
            mk[v]=tim;
            q[++tl]=v;
        }
    }
}
int drop(){
    int res=0;
    rep(i,0,N-1)rep(j,0,N-1)rep(k,0,HM){
        int u=id(i,j,k);
        if(a[u]&&mk[u]!=tim)a[u]=0,++res;
    }
    return res;
}
void op1(){
    int x=rd(),y=rd(),d=rd(),s=rd(),res=0;
    rep(i,0,s){
        int u=x+dr[d]*i,v=y+dc[d]*i;
        if(u<0||v<0||u>=N||v>=N)break;
        if(a[id(u,v,0)])break;
        if(f[u][v]<4)++f[u][v],++res;
    }
    ps("CIRNO FREEZED ");
    pi(res);
    ps(" BLOCK(S)\n");
}
void op2(){
    int res=0;
    rep(i,0,N-1)rep(j,0,N-1){
        if(f[i][j]==4)f[i][j]=0,++res;
    }
    cnt+=res;
    ps("CIRNO MADE ");
    pi(res);
    ps(" ICE BLOCK(S),NOW SHE HAS ");
    pi(cnt);
    ps(" ICE BLOCK(S)\n");
}
void op3(){
    int x=rd(),y=rd(),z=rd();
    int u=id(x,y,z),ok=!z;
    if(!cnt)return ps("CIRNO HAS NO ICE_BLOCK\n");
    rep(d,0,5)ok|=a[u+st[d]];
    if(a[u]||!ok)return ps("BAKA CIRNO,CAN'T PUT HERE\n");
    a[u]=1,--cnt;
    if(!z)f[x][y]=0;
    switch(tp(x,y)){
        case 0:
            ps("CIRNO MISSED THE PLACE\n");
            break;
        case 1:
            ps("CIRNO PUT AN ICE_BLOCK INSIDE THE HOUSE\n");
            break;
        default:
            ps("CIRNO SUCCESSFULLY PUT AN ICE_BLOCK,NOW SHE HAS ");
            pi(cnt);
            ps(" ICE_BLOCK(S)\n");
    }
}
void op4(){
    int x=rd(),y=rd(),z=rd();
    int u=id(x,y,z);
    if(!a[u])return ps("BAKA CIRNO,THERE IS NO ICE_BLOCK\n");
    a[u]=0,++cnt;
    bfs();
    int res=drop();
    ps("CIRNO REMOVED AN ICE_BLOCK");
    if(res){
        ps(",AND ");
        pi(res);
        ps(" BLOCK(S) ARE BROKEN");
    }
    ps("\n");
}
bool cover(){
    T=0;
    rep(i,X1,X2)rep(j,Y1,Y2){
        if(tp(i,j)<2)continue;
        per(k,HM-1,0)if(a[id(i,j,k)]){
            T=max(T,k+1);
            break;
        }
    }
    int need=HX*HY;
    rep(i,X1,X2)rep(j,Y1,Y2)need-=a[id(i,j,T)];
    if(need>cnt){
        ps("SORRY CIRNO,NOT ENOUGH ICE_BLOCK(S) TO MAKE ROOF\n");
        return 0;
    }
    cnt-=need;
    rep(i,X1,X2)rep(j,Y1,Y2)a[id(i,j,T)]=1;
    if(T<2||min(HX,HY)<3){
        ps("SORRY CIRNO,HOUSE IS TOO SMALL\n");
        return 0;
    }
    return 1;
}
bool sweep(){
    rep(i,0,N-1)rep(j,0,N-1)rep(k,0,HM){
        int u=id(i,j,k),t=tp(i,j);
        if(!a[u])continue;
        if(t==0||k>T)++K2,a[u]=0;
        else if(t==1&&k<T)++K1,a[u]=0;
    }
    pi(K1);
    ps(" ICE_BLOCK(S) INSIDE THE HOUSE NEED TO BE REMOVED\n");
    pi(K2);
    ps(" ICE_BLOCK(S) OUTSIDE THE HOUSE NEED TO BE REMOVED\n");
    cnt+=K1+K2;
    bfs();
    bool up=(mk[id(X1,Y1,T)]==tim);
    if(!up){
        ps("SORRY CIRNO,HOUSE IS BROKEN WHEN REMOVING BLOCKS\n");
        return 0;
    }
    cnt+=drop();
    return 1;
}
bool mend(){
    int tot=0;
    vector<Door> v;
    rep(i,X1,X2)rep(j,Y1,Y2){
        if(tp(i,j)!=2)continue;
        rep(k,0,T-1)tot+=!a[id(i,j,k)];
    }
    rep(i,X1,X2)rep(j,Y1,Y2){
        if(tp(i,j)!=2)continue;
        Door w;
        w.x=i,w.y=j,w.g=0;
        rep(k,0,1){
            if(a[id(i,j,k)])continue;
            ++w.g;
            rep(d,0,3){
                int x=i+dr[d*2],y=j+dc[d*2];
                if(tp(x,y)==3&&!a[id(x,y,k)])w.e.pb(id(x,y,k));
            }
        }
        w.c=tot-w.g+(int)w.e.size();
        if(w.c<=cnt)v.pb(w);
    }
    if(v.empty()){
        ps("SORRY CIRNO,NOT ENOUGH ICE_BLOCKS TO FIX THE WALL\n");
        return 0;
    }
    sort(v.begin(),v.end());
    D=v[0];
    cnt-=D.c;
    rep(i,0,(int)D.e.size()-1)a[D.e[i]]=1;
    return 1;
}
void op5(){
    if(!cover())return;
    if(!sweep())return;
    if(!mend())return;
    ps("GOOD JOB CIRNO,SUCCESSFULLY BUILT THE HOUSE\n");
    ps(D.g==2?"DOOR IS OK\n":"HOUSE HAS NO DOOR\n");
    ps(D.c?"WALL NEED TO BE FIXED\n":"WALL IS OK\n");
    cnt+=2-D.g;
    int z=0;
    rep(k,0,T-1){
        z+=!a[id(X1,Y1,k)];
        z+=!a[id(X1,Y2,k)];
        z+=!a[id(X2,Y1,k)];
        z+=!a[id(X2,Y2,k)];
    }
    ps(z?"CORNER NEED TO BE FIXED\n":"CORNER IS OK\n");
    cnt=max(cnt-z,0);
    ps("CIRNO FINALLY HAS ");
    pi(cnt);
    ps(" ICE_BLOCK(S)\n");
    if(K1||K2||D.g<2||D.c||z)return;
    bool mid;
    if(D.x==X1||D.x==X2)mid=abs(2*D.y-Y1-Y2)<=1;
    else mid=abs(2*D.x-X1-X2)<=1;
    if(mid)ps("CIRNO IS PERFECT!\n");
}
char s[40];
signed main(){
    N=rd(),HM=rd();
    X1=rd(),Y1=rd(),HX=rd(),HY=rd();
    X2=X1+HX-1,Y2=Y1+HY-1;
    Q=rd();
    while(Q--){
        rs(s);
        if(s[0]=='I')op1();
        else if(s[0]=='P')op3();
        else if(s[0]=='R')op4();
        else if(s[5]=='I')op2();
        else op5();
    }
    fl();
    return 0;
}
