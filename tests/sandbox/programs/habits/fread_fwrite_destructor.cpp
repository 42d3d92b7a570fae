// Ice house: fread reader, and an fwrite buffer flushed by a global object's destructor.
#include<bits/stdc++.h>
using namespace std;
int n,hm,hr,hc,hx,hy,m,num,a[20][20];
int dx[8]={-1,-1,0,1,1,1,0,-1},dy[8]={0,-1,-1,-1,0,1,1,1};
char ib[1<<20],*p1=ib,*p2=ib,ob[1<<20],*o=ob;
#define getchar() (p1==p2&&(p2=(p1=ib)+fread(ib,1,1<<20,stdin),p1==p2)?EOF:*p1++)
struct Flush{~Flush(){fwrite(ob,1,o-ob,stdout);}}_f;
inline int read(){
    int x=0;char c=getchar();
    while(c<'0'||c>'9')c=getchar();
    while(c>='0'&&c<='9')x=x*10+c-'0',c=getchar();
    return x;
}
int shoot(int r,int c,int d,int s){
    int k=0;
    for(int i=0;i<=s;i++,r+=dx[d],c+=dy[d]){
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
    o+=sprintf(o,"CIRNO MADE %d ICE BLOCK(S),NOW SHE HAS %d ICE BLOCK(S)\n",k,num);
}
int main(){
    n=read(),hm=read(),hr=read(),hc=read(),hx=read(),hy=read(),m=read();
    while(m--){
        string op;char ch=getchar();
        while(ch<'A')ch=getchar();
        while(ch>='A')op+=ch,ch=getchar();
        if(op=="ICE_BARRAGE"){
            int r=read(),c=read(),d=read(),s=read();
            o+=sprintf(o,"CIRNO FREEZED %d BLOCK(S)\n",shoot(r,c,d,s));
        }
        else if(op=="MAKE_ICE_BLOCK")gather();
        else if(num<hx*hy)o+=sprintf(o,"%s\n","SORRY CIRNO,NOT ENOUGH ICE_BLOCK(S) TO MAKE ROOF");
        else o+=sprintf(o,"%s\n","SORRY CIRNO,HOUSE IS TOO SMALL");
    }
    return 0;
}
