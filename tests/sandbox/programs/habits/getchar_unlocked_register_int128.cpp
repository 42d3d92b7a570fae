// Ice house: getchar_unlocked, register loop variables and an __int128 stock printed digit by digit.
#include<bits/stdc++.h>
using namespace std;
int n,hm,hr,hc,hx,hy,m,a[20][20];
int dx[8]={-1,-1,0,1,1,1,0,-1},dy[8]={0,-1,-1,-1,0,1,1,1};
__int128 num;
inline int read(){
    int x=0;char c=getchar_unlocked();
    while(c<'0'||c>'9')c=getchar_unlocked();
    while(c>='0'&&c<='9')x=x*10+c-'0',c=getchar_unlocked();
    return x;
}
void write(__int128 x){if(x>9)write(x/10);putchar_unlocked(x%10+48);}
int shoot(int r,int c,int d,int s){
    int k=0;
    for(register int i=0;i<=s;i++,r+=dx[d],c+=dy[d]){
        if(r<0||c<0||r>=n||c>=n)break;
        if(a[r][c]<4)a[r][c]++,k++;
    }
    return k;
}
void gather(){
    int k=0;
    for(register int i=0;i<n;i++)for(register int j=0;j<n;j++)
        if(a[i][j]==4)a[i][j]=0,k++;
    num+=k;
    printf("CIRNO MADE %d ICE BLOCK(S),NOW SHE HAS ",k);
    write(num);puts(" ICE BLOCK(S)");
}
int main(){
    n=read(),hm=read(),hr=read(),hc=read(),hx=read(),hy=read(),m=read();
    while(m--){
        string op;cin>>op;
        if(op=="ICE_BARRAGE"){
            int r=read(),c=read(),d=read(),s=read();
            printf("CIRNO FREEZED %d BLOCK(S)\n",shoot(r,c,d,s));
        }
        else if(op=="MAKE_ICE_BLOCK")gather();
        else if(num<hx*hy)puts("SORRY CIRNO,NOT ENOUGH ICE_BLOCK(S) TO MAKE ROOF");
        else puts("SORRY CIRNO,HOUSE IS TOO SMALL");
    }
    return 0;
}
