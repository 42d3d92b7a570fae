#include<iostream>
#include<cstdio>
#include<cstring>
#include<string>
using namespace std;
int n,hm,hr,hc,hx,hy,m;
int shang,xia,zuo,you;
int dong[25][25];
int bing[25][25][25];
int vis[25][25][25];
int kucun,gao;
int menx,meny,menkong,menfei;
string s;
void dfs(int x,int y,int z)
{
	if(x<1||x>n||y<1||y>n||z<1||z>hm+1) return;
	if(vis[x][y][z]||!bing[x][y][z]) return;
	vis[x][y][z]=1;
	dfs(x+1,y,z);
	dfs(x-1,y,z);
	dfs(x,y+1,z);
	dfs(x,y-1,z);
	dfs(x,y,z+1);
	dfs(x,y,z-1);
}
void liantong()
{
	memset(vis,0,sizeof(vis));
	for(int i=1;i<=n;i++)
	{
		for(int j=1;j<=n;j++)
		{
			if(bing[i][j][1]) dfs(i,j,1);
		}
	}
}
void danmu()
{
	int r,c,d,l,ans=0;
	cin>>r>>c>>d>>l;
	r++;
	c++;
	for(int i=0;i<=l;i++)
	{
		if(r<1||r>n||c<1||c>n) break;
		if(bing[r][c][1]) break;
		if(dong[r][c]<4)
		{
			dong[r][c]++;
			ans++;
		}
		if(d==0)
		{
			r--;
		}
		else if(d==1)
		{
			r--;
			c--;
		}
		else if(d==2)
		{
			c--;
		}
		else if(d==3)
		{
			r++;
			c--;
		}
		else if(d==4)
		{
			r++;
		}
		else if(d==5)
		{
			r++;
			c++;
		}
		else if(d==6)
		{
			c++;
		}
		else
		{
			r--;
			c++;
		}
	}
	cout<<"CIRNO FREEZED "<<ans<<" BLOCK(S)"<<endl;
}
void zaobing()
{
	int ans=0;
	for(int i=1;i<=n;i++)
	{
		for(int j=1;j<=n;j++)
		{
			if(dong[i][j]==4)
			{
				dong[i][j]=0;
				ans++;
			}
		}
	}
	kucun+=ans;
	cout<<"CIRNO MADE "<<ans<<" ICE BLOCK(S),NOW SHE HAS "<<kucun<<" ICE BLOCK(S)"<<endl;
}
void fang()
{
	int r,c,h;
	cin>>r>>c>>h;
	r++;
	c++;
	h++;
	if(kucun==0)
	{
		cout<<"CIRNO HAS NO ICE_BLOCK"<<endl;
		return;
	}
	bool ok=false;
	if(h==1) ok=true;
	if(bing[r-1][c][h]) ok=true;
	if(bing[r+1][c][h]) ok=true;
	if(bing[r][c-1][h]) ok=true;
	if(bing[r][c+1][h]) ok=true;
	if(bing[r][c][h-1]) ok=true;
	if(bing[r][c][h+1]) ok=true;
	if(bing[r][c][h]||!ok)
	{
		cout<<"BAKA CIRNO,CAN'T PUT HERE"<<endl;
		return;
	}
	bing[r][c][h]=1;
	kucun--;
	if(h==1)
	{
		dong[r][c]=0;
	}
	if(r<shang||r>xia||c<zuo||c>you)
	{
		cout<<"CIRNO MISSED THE PLACE"<<endl;
	}
	else if(r>shang&&r<xia&&c>zuo&&c<you)
	{
		cout<<"CIRNO PUT AN ICE_BLOCK INSIDE THE HOUSE"<<endl;
	}
	else
	{
		cout<<"CIRNO SUCCESSFULLY PUT AN ICE_BLOCK,NOW SHE HAS "<<kucun<<" ICE_BLOCK(S)"<<endl;
	}
}
void chai()
{
	int r,c,h;
	cin>>r>>c>>h;
	r++;
	c++;
	h++;
	if(!bing[r][c][h])
	{
		cout<<"BAKA CIRNO,THERE IS NO ICE_BLOCK"<<endl;
		return;
	}
	bing[r][c][h]=0;
	kucun++;
	liantong();
	int sui=0;
	for(int i=1;i<=n;i++)
	{
		for(int j=1;j<=n;j++)
		{
			for(int k=1;k<=hm;k++)
			{
				if(bing[i][j][k]&&!vis[i][j][k])
				{
					sui++;
					bing[i][j][k]=0;
				}
			}
		}
	}
	if(sui==0)
	{
		cout<<"CIRNO REMOVED AN ICE_BLOCK"<<endl;
	}
	else
	{
		cout<<"CIRNO REMOVED AN ICE_BLOCK,AND "<<sui<<" BLOCK(S) ARE BROKEN"<<endl;
	}
}
void gengxin(int x,int y,int kong,int fei)
{
	if(fei>kucun) return;
	if(kong>menkong||(kong==menkong&&fei<menfei))
	{
		menx=x;
		meny=y;
		menkong=kong;
		menfei=fei;
	}
}
void wuding()
{
	gao=0;
	for(int k=1;k<=hm;k++)
	{
		for(int j=zuo;j<=you;j++)
		{
			if(bing[shang][j][k]) gao=k;
			if(bing[xia][j][k]) gao=k;
		}
		for(int i=shang;i<=xia;i++)
		{
			if(bing[i][zuo][k]) gao=k;
			if(bing[i][you][k]) gao=k;
		}
	}
	gao++;
	int xuyao=0;
	for(int i=shang;i<=xia;i++)
	{
		for(int j=zuo;j<=you;j++)
		{
			if(!bing[i][j][gao])
			{
				xuyao++;
				bing[i][j][gao]=1;
			}
		}
	}
	if(xuyao>kucun)
	{
		cout<<"SORRY CIRNO,NOT ENOUGH ICE_BLOCK(S) TO MAKE ROOF"<<endl;
		return;
	}
	kucun-=xuyao;
	if(gao<3||hx<3||hy<3)
	{
		cout<<"SORRY CIRNO,HOUSE IS TOO SMALL"<<endl;
		return;
	}
	int k1=0,k2=0;
	for(int i=shang+1;i<xia;i++)
	{
		for(int j=zuo+1;j<you;j++)
		{
			for(int k=1;k<gao;k++)
			{
				if(bing[i][j][k])
				{
					k1++;
					bing[i][j][k]=0;
				}
			}
		}
	}
	for(int i=1;i<=n;i++)
	{
		for(int j=1;j<=n;j++)
		{
			if(i>=shang&&i<=xia&&j>=zuo&&j<=you)
			{
				for(int k=gao+1;k<=hm;k++)
				{
					k2+=bing[i][j][k];
					bing[i][j][k]=0;
				}
				continue;
			}
			for(int k=1;k<=hm;k++)
			{
				if(bing[i][j][k])
				{
					k2++;
					bing[i][j][k]=0;
				}
			}
		}
	}
	cout<<k1<<" ICE_BLOCK(S) INSIDE THE HOUSE NEED TO BE REMOVED"<<endl;
	cout<<k2<<" ICE_BLOCK(S) OUTSIDE THE HOUSE NEED TO BE REMOVED"<<endl;
	kucun+=k1+k2;
	liantong();
	if(!vis[shang][zuo][gao])
	{
		cout<<"SORRY CIRNO,HOUSE IS BROKEN WHEN REMOVING BLOCKS"<<endl;
		return;
	}
	for(int i=shang;i<=xia;i++)
	{
		for(int j=zuo;j<=you;j++)
		{
			for(int k=1;k<gao;k++)
			{
				if(bing[i][j][k]==1&&vis[i][j][k]==0)
				{
					bing[i][j][k]=0;
					kucun++;
				}
			}
		}
	}
	int que=0;
	for(int k=1;k<gao;k++)
	{
		for(int j=zuo+1;j<you;j++)
		{
			if(!bing[shang][j][k])
			{
				que++;
			}
			if(!bing[xia][j][k])
			{
				que++;
			}
		}
		for(int i=shang+1;i<xia;i++)
		{
			if(!bing[i][zuo][k])
			{
				que++;
			}
			if(!bing[i][you][k])
			{
				que++;
			}
		}
	}
	menkong=-1;
	//shang
	for(int j=zuo+1;j<you;j++)
	{
		int kong=0,lou=0;
		if(!bing[shang][j][1])
		{
			kong++;
			if(j==zuo+1&&!bing[shang][zuo][1])
				lou++;
			if(j==you-1&&!bing[shang][you][1])
				lou++;
		}
		if(!bing[shang][j][2])
		{
			kong++;
			if(j==zuo+1&&!bing[shang][zuo][2])
				lou++;
			if(j==you-1&&!bing[shang][you][2])
				lou++;
		}
		gengxin(shang,j,kong,que-kong+lou);
	}
	//xia
	for(int j=zuo+1;j<you;j++)
	{
		int kong=0,lou=0;
		if(!bing[xia][j][1])
		{
			kong++;
			if(j==zuo+1&&!bing[xia][zuo][1])
				lou++;
			if(j==you-1&&!bing[xia][you][1])
				lou++;
		}
		if(!bing[xia][j][2])
		{
			kong++;
			if(j==zuo+1&&!bing[xia][zuo][2])
				lou++;
			if(j==you-1&&!bing[xia][you][2])
				lou++;
		}
		gengxin(xia,j,kong,que-kong+lou);
	}
	//zuo
	for(int i=shang+1;i<xia;i++)
	{
		int kong=0,lou=0;
		if(!bing[i][zuo][1])
		{
			kong++;
			if(i==shang+1&&!bing[shang][zuo][1])
				lou++;
			if(i==xia-1&&!bing[xia][zuo][1])
				lou++;
		}
		if(!bing[i][zuo][2])
		{
			kong++;
			if(i==shang+1&&!bing[shang][zuo][2])
				lou++;
			if(i==xia-1&&!bing[xia][zuo][2])
				lou++;
		}
		gengxin(i,zuo,kong,que-kong+lou);
	}
	//you
	for(int i=shang+1;i<xia;i++)
	{
		int kong=0,lou=0;
		if(!bing[i][you][1])
		{
			kong++;
			if(i==shang+1&&!bing[shang][you][1])
				lou++;
			if(i==xia-1&&!bing[xia][you][1])
				lou++;
		}
		if(!bing[i][you][2])
		{
			kong++;
			if(i==shang+1&&!bing[shang][you][2])
				lou++;
			if(i==xia-1&&!bing[xia][you][2])
				lou++;
		}
		gengxin(i,you,kong,que-kong+lou);
	}
	if(menkong==-1)
	{
		cout<<"SORRY CIRNO,NOT ENOUGH ICE_BLOCKS TO FIX THE WALL"<<endl;
		return;
	}
	kucun-=menfei;
	for(int k=1;k<=2;k++)
	{
		if(bing[menx][meny][k]) continue;
		if(menx==shang||menx==xia)
		{
			if(meny==zuo+1)
			{
				bing[menx][zuo][k]=1;
			}
			if(meny==you-1)
			{
				bing[menx][you][k]=1;
			}
		}
		else
		{
			if(menx==shang+1)
			{
				bing[shang][meny][k]=1;
			}
			if(menx==xia-1)
			{
				bing[xia][meny][k]=1;
			}
		}
	}
	bool wanmei=true;
	if(k1>0||k2>0)
	{
		wanmei=false;
	}
	cout<<"GOOD JOB CIRNO,SUCCESSFULLY BUILT THE HOUSE"<<endl;
	if(menkong==2)
	{
		cout<<"DOOR IS OK"<<endl;
	}
	else
	{
		cout<<"HOUSE HAS NO DOOR"<<endl;
		kucun+=2-menkong;
		wanmei=false;
	}
	if(menfei==0)
	{
		cout<<"WALL IS OK"<<endl;
	}
	else
	{
		cout<<"WALL NEED TO BE FIXED"<<endl;
		wanmei=false;
	}
	int jiao=0;
	for(int k=1;k<gao;k++)
	{
		if(!bing[shang][zuo][k])
		{
			jiao++;
		}
		if(!bing[shang][you][k])
		{
			jiao++;
		}
		if(!bing[xia][zuo][k])
		{
			jiao++;
		}
		if(!bing[xia][you][k])
		{
			jiao++;
		}
	}
	if(jiao==0)
	{
		cout<<"CORNER IS OK"<<endl;
	}
	else
	{
		cout<<"CORNER NEED TO BE FIXED"<<endl;
		wanmei=false;
		kucun-=jiao;
		if(kucun<0)
		{
			kucun=0;
		}
	}
	cout<<"CIRNO FINALLY HAS "<<kucun<<" ICE_BLOCK(S)"<<endl;
	if(menx==shang||menx==xia)
	{
		if(hy%2==1)
		{
			if(meny!=zuo+hy/2) wanmei=false;
		}
		else
		{
			if(meny!=zuo+hy/2&&meny!=zuo+hy/2-1) wanmei=false;
		}
	}
	else
	{
		if(hx%2==1)
		{
			if(menx!=shang+hx/2) wanmei=false;
		}
		else
		{
			if(menx!=shang+hx/2&&menx!=shang+hx/2-1) wanmei=false;
		}
	}
	if(wanmei)
	{
		cout<<"CIRNO IS PERFECT!"<<endl;
	}
}
int main()
{
	cin>>n>>hm;
	cin>>hr>>hc>>hx>>hy;
	shang=hr+1;
	xia=hr+hx;
	zuo=hc+1;
	you=hc+hy;
	cin>>m;
	for(int i=1;i<=m;i++)
	{
		cin>>s;
		if(s=="ICE_BARRAGE")
		{
			danmu();
		}
		else if(s=="MAKE_ICE_BLOCK")
		{
			zaobing();
		}
		else if(s=="PUT_ICE_BLOCK")
		{
			fang();
		}
		else if(s=="REMOVE_ICE_BLOCK")
		{
			chai();
		}
		else
		{
			wuding();
		}
	}
	return 0;
}
