"""One small input for each problem, for tests that are about something other than the rules."""

ICE = """4
5
0 0 3 3
3
ICE_BARRAGE 3 0 6 3
ICE_BARRAGE 3 3 2 3
MAKE_ROOF
"""
CHESS = """3 3
2
1 1 1 3
3 1 3 3
1
1 2 L R
"""
