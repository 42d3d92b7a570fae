#include<cstdio>
#include<cstdlib>
#include<cstring>
#include<algorithm>
#define il inline
#define F(i,a,b) for(int i=(a);i<=(b);++i)
#define G(i,a,b) for(int i=(a);i>=(b);--i)
#define ID(h,x,y) ((h)*400+(x)*20+(y))
#define GG(s) {puts(s);exit(0);}
#define gc getchar
using namespace std;
const int dx[]={-1,-1,0,1,1,1,0,-1};
const int dy[]={0,-1,-1,-1,0,1,1,1};
int n,H,q,X1,Y1,X2,Y2,lx,ly,tot,T;
int a[24][20][20],f[20][20],fa[10000];
int wx[80],wy[80],c1[80],c2[80],wc;
int cx[5],cy[5],cn[5][24];
bool f1,f2,f3,f4,f5;
char op[30];
il int rd(){
    int x=0;char c=gc();
    while(c<'0'||c>'9')c=gc();
    while(c>='0'&&c<='9')x=(x<<3)+(x<<1)+(c^48),c=gc();
    return x;
}
il int rs(){
    int l=0;char c=gc();
    while(c<'A'||c>'Z')c=gc();
    while((c>='A'&&c<='Z')||c=='_')op[l++]=c,c=gc();
    op[l]=0;
    return l;
}
int fd(int x){
    return fa[x]==x?x:fa[x]=fd(fa[x]);
}
il void mg(int x,int y){
    x=fd(x),y=fd(y);
    if(x<y)fa[y]=x;
    else fa[x]=y;
}
il void build(){
    F(i,0,ID(H+1,0,0))fa[i]=i;
    F(h,0,H)F(i,1,n)F(j,1,n){
        if(!a[h][i][j])continue;
        int u=ID(h,i,j);
        if(!h)mg(u,0);
        if(a[h+1][i][j])mg(u,ID(h+1,i,j));
        if(a[h][i+1][j])mg(u,ID(h,i+1,j));
        if(a[h][i][j+1])mg(u,ID(h,i,j+1));
    }
}
il bool inH(int x,int y){
    return X1<=x&&x<=X2&&Y1<=y&&y<=Y2;
}
il bool inR(int x,int y){
    return X1<x&&x<X2&&Y1<y&&y<Y2;
}
il void add(int x,int y,int p,int r){
    ++wc;
    wx[wc]=x,wy[wc]=y;
    c1[wc]=p,c2[wc]=r;
}
int main(){
    n=rd(),H=rd();
    X1=rd()+1,Y1=rd()+1;
    lx=rd(),ly=rd();
    X2=X1+lx-1,Y2=Y1+ly-1;
    q=rd();
    while(q--){
        int len=rs();
        if(len==11){
            int x=rd()+1,y=rd()+1,d=rd(),s=rd(),k=0;
            F(t,0,s){
                int u=x+dx[d]*t,v=y+dy[d]*t;
                if(u<1||v<1||u>n||v>n)break;
                if(a[0][u][v])break;
                if(f[u][v]<4)++f[u][v],++k;
            }
            printf("CIRNO FREEZED %d BLOCK(S)\n",k);
        }
        if(len==14){
            int k=0;
            F(i,1,n)F(j,1,n){
                if(f[i][j]==4)f[i][j]=0,++k;
            }
            tot+=k;
            printf("CIRNO MADE %d ICE BLOCK(S),NOW SHE HAS %d ICE BLOCK(S)\n",k,tot);
        }
        if(len==13){
            int x=rd()+1,y=rd()+1,h=rd();
            if(!tot){
                puts("CIRNO HAS NO ICE_BLOCK");
                continue;
            }
            int fl=0;
            if(!h)fl=1;
            else{
                fl=a[h-1][x][y]|a[h+1][x][y];
                for(int d=0;d<8;d+=2)fl|=a[h][x+dx[d]][y+dy[d]];
            }
            if(a[h][x][y])fl=0;
            if(!fl){
                puts("BAKA CIRNO,CAN'T PUT HERE");
                continue;
            }
            a[h][x][y]=1,--tot;
            if(!h)f[x][y]=0;
            if(!inH(x,y))
                puts("CIRNO MISSED THE PLACE");
            else if(inR(x,y))
                puts("CIRNO PUT AN ICE_BLOCK INSIDE THE HOUSE");
            else
                printf("CIRNO SUCCESSFULLY PUT AN ICE_BLOCK,NOW SHE HAS %d ICE_BLOCK(S)\n",tot);
        }
        if(len==16){
            int x=rd()+1,y=rd()+1,z=rd(),k=0;
            if(!a[z][x][y]){
                puts("BAKA CIRNO,THERE IS NO ICE_BLOCK");
                continue;
            }
            a[z][x][y]=0,++tot;
            build();
            F(h,1,H)F(i,1,n)F(j,1,n){
                if(a[h][i][j]&&fd(ID(h,i,j))){
                    a[h][i][j]=0;
                    ++k;
                }
            }
            if(k)
                printf("CIRNO REMOVED AN ICE_BLOCK,AND %d BLOCK(S) ARE BROKEN\n",k);
            else
                puts("CIRNO REMOVED AN ICE_BLOCK");
        }
        if(len==9){
            G(h,H-1,0){
                F(i,X1,X2)F(j,Y1,Y2){
                    if(!inR(i,j)&&a[h][i][j])T=h+1;
                }
                if(T)break;
            }
            int w=lx*ly;
            F(i,X1,X2)F(j,Y1,Y2){
                w-=a[T][i][j];
                a[T][i][j]=1;
            }
            if(w>tot)
                GG("SORRY CIRNO,NOT ENOUGH ICE_BLOCK(S) TO MAKE ROOF")
            tot-=w;
            if(T<2)
                GG("SORRY CIRNO,HOUSE IS TOO SMALL")
            if(lx<=2||ly<=2)
                GG("SORRY CIRNO,HOUSE IS TOO SMALL")
            int s1=0,s2=0;
            F(h,0,H)F(i,1,n)F(j,1,n){
                if(!a[h][i][j])continue;
                if(!inH(i,j)||h>T){
                    ++s2;
                    a[h][i][j]=0;
                }
                else if(inR(i,j)&&h<T){
                    ++s1;
                    a[h][i][j]=0;
                }
            }
            printf("%d ICE_BLOCK(S) INSIDE THE HOUSE NEED TO BE REMOVED\n",s1);
            printf("%d ICE_BLOCK(S) OUTSIDE THE HOUSE NEED TO BE REMOVED\n",s2);
            tot+=s1+s2;
            f1=!s1&&!s2;
            build();
            if(fd(ID(T,X1,Y1)))
                GG("SORRY CIRNO,HOUSE IS BROKEN WHEN REMOVING BLOCKS")
            F(h,1,T-1)F(i,X1,X2)F(j,Y1,Y2){
                if(a[h][i][j]&&fd(ID(h,i,j)))a[h][i][j]=0,++tot;
            }
            cx[1]=X1,cy[1]=Y1;
            cx[2]=X1,cy[2]=Y2;
            cx[3]=X2,cy[3]=Y1;
            cx[4]=X2,cy[4]=Y2;
            F(i,1,4)F(h,0,T-1){
                cn[i][h]=!a[h][cx[i]][cy[i]];
            }
            F(j,Y1+1,Y2-1){
                add(X1,j,j==Y1+1?1:0,j==Y2-1?2:0);
                add(X2,j,j==Y1+1?3:0,j==Y2-1?4:0);
            }
            F(i,X1+1,X2-1){
                add(i,Y1,i==X1+1?1:0,i==X2-1?3:0);
                add(i,Y2,i==X1+1?2:0,i==X2-1?4:0);
            }
            int sum=0;
            F(i,1,wc)F(h,0,T-1){
                sum+=!a[h][wx[i]][wy[i]];
            }
            int p=0,mx=-1,mn=1e9;
            F(i,1,wc){
                int g=0,e=sum;
                F(h,0,1){
                    if(a[h][wx[i]][wy[i]])continue;
                    ++g,--e;
                    e+=cn[c1[i]][h]+cn[c2[i]][h];
                }
                if(e>tot)continue;
                if(g>mx||(g==mx&&e<mn)){
                    mx=g;
                    mn=e;
                    p=i;
                }
            }
            if(!p)
                GG("SORRY CIRNO,NOT ENOUGH ICE_BLOCKS TO FIX THE WALL")
            tot-=mn;
            F(h,0,1){
                if(!a[h][wx[p]][wy[p]]){
                    cn[c1[p]][h]=0;
                    cn[c2[p]][h]=0;
                }
            }
            puts("GOOD JOB CIRNO,SUCCESSFULLY BUILT THE HOUSE");
            if(mx==2){
                f2=1;
                puts("DOOR IS OK");
            }
            else{
                puts("HOUSE HAS NO DOOR");
                tot+=2-mx;
            }
            if(!mn){
                f3=1;
                puts("WALL IS OK");
            }
            else puts("WALL NEED TO BE FIXED");
            int z=0;
            F(i,1,4)F(h,0,T-1)z+=cn[i][h];
            if(!z){
                f4=1;
                puts("CORNER IS OK");
            }
            else{
                puts("CORNER NEED TO BE FIXED");
                tot=max(tot-z,0);
            }
            printf("CIRNO FINALLY HAS %d ICE_BLOCK(S)\n",tot);
            if(wx[p]==X1||wx[p]==X2)
                f5=abs(wy[p]*2-Y1-Y2)<=1;
            else
                f5=abs(wx[p]*2-X1-X2)<=1;
            if(f1&&f2&&f3&&f4&&f5)
                puts("CIRNO IS PERFECT!");
        }
    }
    return 0;
}
