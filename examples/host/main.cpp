// Fills the bytes that swarm.comp reads. A real program would hand them to Vulkan.

#include "swarm.hpp"

#include <cstdio>
#include <cstring>
#include <vector>

struct StepConstants {
    float wind[3];
    float seconds;
};
#include "step_checks.hpp"

int main() {
    std::vector<Mote> motes(100);
    for (Mote& mote : motes)
        mote.drift[1] = -1.0f;
    Swarm head{};
    head.alive = static_cast<std::uint32_t>(motes.size());

    std::vector<unsigned char> buffer(Swarm_motes_offset + motes.size() * sizeof(Mote));
    std::memcpy(buffer.data(), &head, sizeof head);
    std::memcpy(buffer.data() + Swarm_motes_offset, motes.data(), motes.size() * sizeof(Mote));

    std::printf("%zu bytes of buffer, %zu of push constants\n", buffer.size(), sizeof(StepConstants));
}
