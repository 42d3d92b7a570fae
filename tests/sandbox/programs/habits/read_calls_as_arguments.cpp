// Ice house: passes four read() calls as arguments of one call, relying on left-to-right evaluation.
#include<bits/stdc++.h>
using namespace std;
int n,hm,hr,hc,hx,hy,m,num,a[20][20];
int dx[8]={-1,-1,0,1,1,1,0,-1},dy[8]={0,-1,-1,-1,0,1,1,1};
inline int read(){
    int x=0;char c=getchar();
    while(c<'0'||c>'9')c=getchar();
    while(c>='0'&&c<='9')x=x*10+c-'0',c=getchar();
    return x;
}
int shoot(int r,int c,int d,int s){
    int k=0;
    for(int i=0;i<=s;i++,r+=dx[d&7],c+=dy[d&7]){
        if(r<0||c<0||r>=n||c>=n)break;
        if(a[r][c]<4)a[r][c]++,k++;
    }
    return k;
}
void gather(){
    int k=0;
    for(int i=0;i<n;i++)for(int j=0;j<n;j++)
        if(a[i][j]==4)a[i][j]=0,k++;
    num+=k;
    printf("CIRNO MADE %d ICE BLOCK(S),NOW SHE HAS %d ICE BLOCK(S)\n",k,num);
}
int main(){
    n=read(),hm=read(),hr=read(),hc=read(),hx=read(),hy=read(),m=read();
    while(m--){
        string op;cin>>op;
        if(op=="ICE_BARRAGE"){
            printf("CIRNO FREEZED %d BLOCK(S)\n",shoot(read(),read(),read(),read()));
        }
        else if(op=="MAKE_ICE_BLOCK")gather();
        else if(num<hx*hy)puts("SORRY CIRNO,NOT ENOUGH ICE_BLOCK(S) TO MAKE ROOF");
        else puts("SORRY CIRNO,HOUSE IS TOO SMALL");
    }
    return 0;
}
