#include <vector>
struct Unrelated {
    std::vector<int> items[];
};
