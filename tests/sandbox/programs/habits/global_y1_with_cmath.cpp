// Ice house: globals named x1 and y1, which clash with the Bessel function from cmath.
#include<bits/stdc++.h>
using namespace std;
int n,hm,x1,y1,hx,hy,m,num,a[20][20];
int dx[8]={-1,-1,0,1,1,1,0,-1},dy[8]={0,-1,-1,-1,0,1,1,1};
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
    printf("CIRNO MADE %d ICE BLOCK(S),NOW SHE HAS %d ICE BLOCK(S)\n",k,num);
}
int main(){
    cin>>n>>hm>>x1>>y1>>hx>>hy>>m;
    while(m--){
        string op;cin>>op;
        if(op=="ICE_BARRAGE"){
            int r,c,d,s;cin>>r>>c>>d>>s;
            printf("CIRNO FREEZED %d BLOCK(S)\n",shoot(r,c,d,s));
        }
        else if(op=="MAKE_ICE_BLOCK")gather();
        else if(num<hx*hy)puts("SORRY CIRNO,NOT ENOUGH ICE_BLOCK(S) TO MAKE ROOF");
        else puts("SORRY CIRNO,HOUSE IS TOO SMALL");
    }
    return 0;
}
