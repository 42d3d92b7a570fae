#include<iostream>
#include<cstdio>
#include<cstring>
#include<string>
using namespace std;
int n,hm,hr,hc,hx,hy,m;
int shang,xia,zuo,you;
int ld[20][20];//冷冻度
int bing[20][20][25];
int vis[20][20][25];
int kucun,gao;
int fx[8]={-1,-1,0,1,1,1,0,-1};
int fy[8]={0,-1,-1,-1,0,1,1,1};
int gx[6]={1,-1,0,0,0,0};
int gy[6]={0,0,1,-1,0,0};
int gz[6]={0,0,0,0,1,-1};
void dfs(int x,int y,int z)
{
	vis[x][y][z]=1;
	for(int i=0;i<6;i++)
	{
		int xx=x+gx[i],yy=y+gy[i],zz=z+gz[i];
		if(xx<1||xx>n||yy<1||yy>n||zz<1||zz>hm+1) continue;
		if(bing[xx][yy][zz]&&!vis[xx][yy][zz]) dfs(xx,yy,zz);
	}
}
void biaoji()
{
	memset(vis,0,sizeof(vis));
	for(int i=1;i<=n;i++)
		for(int j=1;j<=n;j++)
			if(bing[i][j][1]&&!vis[i][j][1])
				dfs(i,j,1);
}
void danmu()
{
	int r,c,d,s,k=0;
	cin>>r>>c>>d>>s;
	r++;c++;
	for(int i=0;i<=s;i++)
	{
		if(r<1||r>n||c<1||c>n) break;
		if(bing[r][c][1]) break;
		if(ld[r][c]<4)
		{
			ld[r][c]++;
			k++;
		}
		r+=fx[d];
		c+=fy[d];
	}
	printf("CIRNO FREEZED %d BLOCK(S)\n",k);
}
void zaobing()
{
	int k=0;
	for(int i=1;i<=n;i++)
		for(int j=1;j<=n;j++)
			if(ld[i][j]==4)
			{
				ld[i][j]=0;
				k++;
			}
	kucun+=k;
	printf("CIRNO MADE %d ICE BLOCK(S),NOW SHE HAS %d ICE BLOCK(S)\n",k,kucun);
}
void fang()
{
	int r,c,h;
	cin>>r>>c>>h;
	r++;c++;h++;
	if(kucun==0)
	{
		printf("CIRNO HAS NO ICE_BLOCK\n");
		return;
	}
	bool flag=(h==1);
	for(int i=0;i<6;i++)
		if(bing[r+gx[i]][c+gy[i]][h+gz[i]]) flag=true;
	if(bing[r][c][h]||!flag)
	{
		printf("BAKA CIRNO,CAN'T PUT HERE\n");
		return;
	}
	bing[r][c][h]=1;
	kucun--;
	if(h==1) ld[r][c]=0;
	if(r<shang||r>xia||c<zuo||c>you)
		printf("CIRNO MISSED THE PLACE\n");
	else if(r>shang&&r<xia&&c>zuo&&c<you)
		printf("CIRNO PUT AN ICE_BLOCK INSIDE THE HOUSE\n");
	else
		printf("CIRNO SUCCESSFULLY PUT AN ICE_BLOCK,NOW SHE HAS %d ICE_BLOCK(S)\n",kucun);
}
void chai()
{
	int r,c,h;
	cin>>r>>c>>h;
	r++;c++;h++;
	if(!bing[r][c][h])
	{
		printf("BAKA CIRNO,THERE IS NO ICE_BLOCK\n");
		return;
	}
	bing[r][c][h]=0;
	kucun++;
	biaoji();
	int sui=0;
	for(int i=1;i<=n;i++)
		for(int j=1;j<=n;j++)
			for(int k=1;k<=hm;k++)
				if(bing[i][j][k]&&!vis[i][j][k])
				{
					bing[i][j][k]=0;
					sui++;
				}
	if(sui) printf("CIRNO REMOVED AN ICE_BLOCK,AND %d BLOCK(S) ARE BROKEN\n",sui);
	else printf("CIRNO REMOVED AN ICE_BLOCK\n");
}
void wuding()
{
	gao=0;
	for(int k=1;k<=hm;k++)
	{
		for(int j=zuo;j<=you;j++)
			if(bing[shang][j][k]||bing[xia][j][k]) gao=k;
		for(int i=shang;i<=xia;i++)
			if(bing[i][zuo][k]||bing[i][you][k]) gao=k;
	}
	gao++;
	int xuyao=0;
	for(int i=shang;i<=xia;i++)
		for(int j=zuo;j<=you;j++)
			if(!bing[i][j][gao])
			{
				xuyao++;
				bing[i][j][gao]=1;
			}
	if(xuyao>kucun)
	{
		printf("SORRY CIRNO,NOT ENOUGH ICE_BLOCK(S) TO MAKE ROOF\n");
		return;
	}
	kucun-=xuyao;
	if(gao<3||hx<3||hy<3)
	{
		printf("SORRY CIRNO,HOUSE IS TOO SMALL\n");
		return;
	}
	int k1=0,k2=0;
	for(int i=1;i<=n;i++)
		for(int j=1;j<=n;j++)
			for(int k=1;k<=hm+1;k++)
			{
				if(!bing[i][j][k]) continue;
				if(i<shang||i>xia||j<zuo||j>you||k>gao)
				{
					k2++;
					bing[i][j][k]=0;
				}
				else if(i>shang&&i<xia&&j>zuo&&j<you&&k<gao)
				{
					k1++;
					bing[i][j][k]=0;
				}
			}
	printf("%d ICE_BLOCK(S) INSIDE THE HOUSE NEED TO BE REMOVED\n",k1);
	printf("%d ICE_BLOCK(S) OUTSIDE THE HOUSE NEED TO BE REMOVED\n",k2);
	kucun+=k1+k2;
	biaoji();
	if(!vis[shang][zuo][gao])
	{
		printf("SORRY CIRNO,HOUSE IS BROKEN WHEN REMOVING BLOCKS\n");
		return;
	}
	for(int i=shang;i<=xia;i++)
		for(int j=zuo;j<=you;j++)
			for(int k=1;k<gao;k++)
				if(bing[i][j][k]&&!vis[i][j][k])
				{
					bing[i][j][k]=0;
					kucun++;
				}
	int dong=0;
	for(int k=1;k<gao;k++)
	{
		for(int j=zuo+1;j<you;j++)
			dong+=!bing[shang][j][k]+!bing[xia][j][k];
		for(int i=shang+1;i<xia;i++)
			dong+=!bing[i][zuo][k]+!bing[i][you][k];
	}
	//找门
	int men=-1,hua=0,lou=0;
	bool zhong=false;
	for(int j=zuo+1;j<you;j++)//上
	{
		int q=0,t=0;
		for(int k=1;k<=2;k++)
		{
			if(bing[shang][j][k]) continue;
			q++;
			if(j==zuo+1&&!bing[shang][zuo][k]) t++;
			if(j==you-1&&!bing[shang][you][k]) t++;
		}
		int w=dong-q+t;
		if(w<=kucun&&(q>men||(q==men&&w<hua)))
		{
			men=q;hua=w;lou=t;
			zhong=(j==(zuo+you)/2||j==(zuo+you+1)/2);
		}
	}
	for(int j=zuo+1;j<you;j++)//下
	{
		int q=0,t=0;
		for(int k=1;k<=2;k++)
		{
			if(bing[xia][j][k]) continue;
			q++;
			if(j==zuo+1&&!bing[xia][zuo][k]) t++;
			if(j==you-1&&!bing[xia][you][k]) t++;
		}
		int w=dong-q+t;
		if(w<=kucun&&(q>men||(q==men&&w<hua)))
		{
			men=q;hua=w;lou=t;
			zhong=(j==(zuo+you)/2||j==(zuo+you+1)/2);
		}
	}
	for(int i=shang+1;i<xia;i++)//左
	{
		int q=0,t=0;
		for(int k=1;k<=2;k++)
		{
			if(bing[i][zuo][k]) continue;
			q++;
			if(i==shang+1&&!bing[shang][zuo][k]) t++;
			if(i==xia-1&&!bing[xia][zuo][k]) t++;
		}
		int w=dong-q+t;
		if(w<=kucun&&(q>men||(q==men&&w<hua)))
		{
			men=q;hua=w;lou=t;
			zhong=(i==(shang+xia)/2||i==(shang+xia+1)/2);
		}
	}
	for(int i=shang+1;i<xia;i++)//右
	{
		int q=0,t=0;
		for(int k=1;k<=2;k++)
		{
			if(bing[i][you][k]) continue;
			q++;
			if(i==shang+1&&!bing[shang][you][k]) t++;
			if(i==xia-1&&!bing[xia][you][k]) t++;
		}
		int w=dong-q+t;
		if(w<=kucun&&(q>men||(q==men&&w<hua)))
		{
			men=q;hua=w;lou=t;
			zhong=(i==(shang+xia)/2||i==(shang+xia+1)/2);
		}
	}
	if(men==-1)
	{
		printf("SORRY CIRNO,NOT ENOUGH ICE_BLOCKS TO FIX THE WALL\n");
		return;
	}
	kucun-=hua;
	printf("GOOD JOB CIRNO,SUCCESSFULLY BUILT THE HOUSE\n");
	if(men==2) printf("DOOR IS OK\n");
	else printf("HOUSE HAS NO DOOR\n");
	if(hua==0) printf("WALL IS OK\n");
	else printf("WALL NEED TO BE FIXED\n");
	kucun+=2-men;
	int jiao=0;
	for(int k=1;k<gao;k++)
	{
		if(!bing[shang][zuo][k]) jiao++;
		if(!bing[shang][you][k]) jiao++;
		if(!bing[xia][zuo][k]) jiao++;
		if(!bing[xia][you][k]) jiao++;
	}
	jiao-=lou;
	if(jiao==0) printf("CORNER IS OK\n");
	else printf("CORNER NEED TO BE FIXED\n");
	kucun-=jiao;
	if(kucun<0) kucun=0;
	printf("CIRNO FINALLY HAS %d ICE_BLOCK(S)\n",kucun);
	if(k1==0&&k2==0&&men==2&&hua==0&&jiao==0&&zhong)
		printf("CIRNO IS PERFECT!\n");
}
int main()
{
	cin>>n>>hm>>hr>>hc>>hx>>hy>>m;
	shang=hr+1;xia=hr+hx;
	zuo=hc+1;you=hc+hy;
	while(m--)
	{
		string s;
		cin>>s;
		if(s=="ICE_BARRAGE") danmu();
		if(s=="MAKE_ICE_BLOCK") zaobing();
		if(s=="PUT_ICE_BLOCK") fang();
		if(s=="REMOVE_ICE_BLOCK") chai();
		if(s=="MAKE_ROOF") wuding();
	}
	return 0;
}
