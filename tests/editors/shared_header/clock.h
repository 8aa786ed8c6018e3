struct Clock {
    int ticks;
};
