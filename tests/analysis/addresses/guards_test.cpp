#include "tests/analysis/addresses/idioms.hpp"

namespace glslayout::test::idioms {

TEST_CASE("a path that has left rules out its conditions") {
    checkAll("",
             {
                 "uint size = n > 0 ? 16 : 4; if (flag) { if (n == 0) return; } else if (n == 0) return; use(base + i "
                 "* size);",
                 "if (flag) { if (i % 4 != 0) return; } else if (i % 8 != 0) return; use(base + i * 4);",
                 "switch (n) { case 0: if (i > 0) return; break; default: if (i % 4 != 0) return; } use(base + i * 4);",
                 "for (uint k = 0; k < n; ++k) { if (flag) { if (k % 2 != 0) continue; } else if (k % 4 != 0) break; "
                 "use(base + k * 8); }",
             });
    checkAll("misaligned-reference",
             {
                 "if (flag) { if (n == 0) return; } else if (n == 1) return; use(base + i * 4);",
                 "if (i == 0) { if (n == 0) return; } use(base + i * 4);",
                 "if (flag) { for (uint k = 0; k < n; ++k) if (i % 4 != 0) break; } use(base + i * 4);",
             });
}

TEST_CASE("a flag stands for the condition under which it was set") {
    checkAll("", {
                     "bool wide = false; if (i % 4 == 0) wide = n > i; if (wide) use(base + i * 4);",
                     "bool narrow = true; if (i < 1) narrow = false; if (!narrow) use(base + i * 4);",
                     "uint width = 1; if (i % 4 == 0) width = 4; if (width == 4) use(base + i * 4);",
                 });
    checkAll("misaligned-reference",
             {
                 "bool wanted = false; if (i < 100) wanted = true; if (wanted) use(base + i * 4);",
                 "bool wanted = false; if (i != 0) wanted = true; if (wanted) use(base + i * 4);",
             });
}

TEST_CASE("an index takes no step where its range holds one value") {
    checkAll("", {
                     "if (i < 1) use(base + i * 4);",
                     "if (1 > i) use(base + i * 4);",
                     "if (i > 0) return; use(base + i * 4);",
                     "if (i > 3 && i <= 4) use(base + i * 4);",
                     "if (i * 4 < 4) use(base + i * 4);",
                     "if (i < 4) use(base + i / 4 * 4);",
                     "if (gl_LocalInvocationIndex < 1) use(base + i * 4);",
                     "for (uint at = 0; at < 12; at += 12) use(base + at);",
                     "use(base + min(i, 0u) * 12);",
                     "if (UNEVEN[n] < 40) use(base + UNEVEN[n]);",
                 });
    checkAll("misaligned-reference", {
                                         "if (i < 2) use(base + i * 4);",
                                         "if (i <= 1) use(base + i * 4);",
                                         "if (i >= 1) use(base + i * 4);",
                                         "if (i > 3 && i <= 5) use(base + i * 4);",
                                         "if (i < 5) use(base + i / 4 * 4);",
                                         "if (n < 1) use(base + i * 4);",
                                         "if (i < 1) use(base + i * 16 + 4);",
                                         "for (uint at = 0; at < 13; at += 12) use(base + at);",
                                     });
}

TEST_CASE("an index is limited by clamps, by the branch that adds it, and by the other counters of its loop") {
    checkAll(
        "",
        {
            "use(base + clamp(i, 4u, 4u) * 4);",
            "use(base + UNEVEN[min(n, 1u)]);",
            "const uint sizes[3] = {4, 16, 32}; use(base + i * sizes[max(n, 1u)]);",
            "use(base + i * max(flag ? 4u : 32u, 16u));",
            "if (n + 2 < 4) use(base + UNEVEN[n]);",
            "if (UNEVEN[n] / 4 < 10) use(base + UNEVEN[n]);",
            "use(base + (i == 0 ? i * 4 : i * 16));",
            "uint64_t at = base; if (i >= 1) at += 16; else at += i * 4; use(at);",
            "if (all(lessThan(gl_LocalInvocationID, uvec3(1)))) use(base + i * 4);",
            "if (gl_SubgroupInvocationID == gl_SubgroupSize - 1) use(base + (i + 1) * 4);",
            "for (uint k = 0; k != 1; ++k) use(base + k * 4);",
            "for (uint k = 0, filled = 0; k < n; ++k) { if (++filled == 4) { use(base + (k - 3) * 4); filled = 0; } }",
        });
    checkAll("misaligned-reference",
             {
                 "use(base + clamp(i, 4u, 5u) * 4);",
                 "use(base + UNEVEN[min(n, 2u)]);",
                 "use(base + (n == 0 ? i * 4 : i * 16));",
                 "if (all(lessThan(gl_GlobalInvocationID, uvec3(n)))) use(base + i * 4);",
                 "for (uint k = 0; k != 2; ++k) use(base + k * 4);",
                 "for (uint k = 0; k < n; ++k) for (uint j = 0; j < n; ++j) if (j == 0) use(base + k * 4);",
             });
}

TEST_CASE("an index that may be the marker for none is judged as the index") {
    checkAll("misaligned-reference", {"uint task = n == 0 ? ~0u : i; if (task == ~0u) return; use(base + task * 4);"});
    checkAll("", {
                     "uint task = n == 0 ? ~0u : i; if (task < skip) use(base + task * 16);",
                     "uint task = i % 4 != 0 ? ~0u : i; if (task < skip) use(base + task * 4);",
                 });
}

TEST_CASE("a task index is followed through the loops that fetch it again") {
    constexpr std::string_view fetch =
        "uint fetch() { if (counter == 0) return ~0u; return atomicAdd(offsets[0], 64) + gl_LocalInvocationID.x; }";
    const auto storing = [&](std::string_view offset) {
        return warnings(
            format("uint task = fetch(); while (n > counter) for (; task != ~0u; task = fetch()) use(base + {});",
                   offset),
            fetch);
    };
    CHECK(storing("task") == "misaligned-reference");
    CHECK(storing("(task - n * 64 + subgroupBroadcastFirst(n)) * 12") == "misaligned-reference");
    CHECK(storing("task * 16").empty());
    CHECK(storing("(task - gl_LocalInvocationID.x) * 4").empty());
}

TEST_CASE("a local invocation index stays within the workgroup") {
    const auto inRow = [](std::string_view statements) {
        return warnings(statements, "layout(local_size_x = 64) in;");
    };
    CHECK(inRow("use(base + gl_LocalInvocationID.y * 4);").empty());
    CHECK(inRow("use(base + gl_LocalInvocationIndex / 64 * 4);").empty());
    CHECK(inRow("uint lane = gl_LocalInvocationID.x; if (lane >= 63) use(base + (lane + 1) * 4);").empty());
    CHECK(inRow("use(base + gl_LocalInvocationIndex / 32 * 4);") == "misaligned-reference");
    CHECK(inRow("uint lane = gl_LocalInvocationID.x; if (lane >= 62) use(base + lane * 4);") == "misaligned-reference");
    CHECK(warnings("use(base + gl_LocalInvocationID.y * 4);", "layout(local_size_x = 64, local_size_y_id = 1) in;") ==
          "misaligned-reference");
}

} // namespace glslayout::test::idioms
