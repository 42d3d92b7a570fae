void barrage(int r, int c, int d, int s) {
    // printf("CIRNO FREEZED %d BLOCK(S)\n", count);
}

void make_blocks() {
    // printf("CIRNO MADE %d ICE BLOCK(S),NOW SHE HAS %d ICE BLOCK(S)\n", made, stock);
}

void put(int r, int c, int h) {
    // puts("CIRNO HAS NO ICE_BLOCK");
    // puts("BAKA CIRNO,CAN'T PUT HERE");
    // puts("CIRNO MISSED THE PLACE");
    // puts("CIRNO PUT AN ICE_BLOCK INSIDE THE HOUSE");
    // printf("CIRNO SUCCESSFULLY PUT AN ICE_BLOCK,NOW SHE HAS %d ICE_BLOCK(S)\n", stock);
}

void remove_block(int r, int c, int h) {
    // puts("BAKA CIRNO,THERE IS NO ICE_BLOCK");
    // puts("CIRNO REMOVED AN ICE_BLOCK");
    // printf("CIRNO REMOVED AN ICE_BLOCK,AND %d BLOCK(S) ARE BROKEN\n", broken);
}

void make_roof() {
    // puts("SORRY CIRNO,NOT ENOUGH ICE_BLOCK(S) TO MAKE ROOF");
    // puts("SORRY CIRNO,HOUSE IS TOO SMALL");
    // printf("%d ICE_BLOCK(S) INSIDE THE HOUSE NEED TO BE REMOVED\n", inside);
    // printf("%d ICE_BLOCK(S) OUTSIDE THE HOUSE NEED TO BE REMOVED\n", outside);
    // puts("SORRY CIRNO,HOUSE IS BROKEN WHEN REMOVING BLOCKS");
    // puts("SORRY CIRNO,NOT ENOUGH ICE_BLOCKS TO FIX THE WALL");
    // puts("GOOD JOB CIRNO,SUCCESSFULLY BUILT THE HOUSE");
    // puts("DOOR IS OK");
    // puts("HOUSE HAS NO DOOR");
    // puts("WALL IS OK");
    // puts("WALL NEED TO BE FIXED");
    // puts("CORNER IS OK");
    // puts("CORNER NEED TO BE FIXED");
    // printf("CIRNO FINALLY HAS %d ICE_BLOCK(S)\n", stock);
    // puts("CIRNO IS PERFECT!");
}
