int replay() {
    return 0;
}

vector<Move> best_plan() {
    return {};
}

void answer(int played, const vector<Move> &plan) {
    printf("%d %d\n", played, (int)plan.size());
}
