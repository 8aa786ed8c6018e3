struct Mote {
    vec3 place;
    vec3 drift;
    bool isLit;
};
