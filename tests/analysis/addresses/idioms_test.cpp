#include "analysis/rules/check.hpp"
#include "tests/analysis/addresses/idioms.hpp"

#include <algorithm>

namespace glslayout::test::idioms {
namespace {

std::string repeat(std::string_view text, int count) {
    std::string repeated;
    for (int i = 0; i < count; ++i)
        repeated += text;
    return repeated;
}

} // namespace

TEST_CASE("a remainder or a step that breaks an access is reported") {
    checkAll(
        "misaligned-reference",
        {
            "use(base + 8);",
            "use(base - 4);",
            "use(0x1004ul);",
            "use(base + i);",
            "use(base + n * 4);",
            "use(base + (i << 3));",
            "use(base + (i * n + skip) * 4);",
            "use(base + skip + i * 4);",
            "use(base + (i + SPECIAL * n) * 4);",
            "use(base + i * 32 + 20);",
            "use(base + (i & 7) * 4);",
            "use(base + (i % n) * 4);",
            "use(base + i / 2 * 8);",
            "use(base + min(i, n - 1) * 4);",
            "use(base + offsets[i] * 4);",
            "use(base + min(i, 255u) * 4);",
            "use(base + clamp(i, 1u, n) * 4);",
            "use(base + (i / n * n + i % n) * 4);",
            "for (uint node = 0; node < n; node = offsets[node]) use(base + node * 24);",
            "use((base + i * 4 + 7) & ~7ul);",
            "use((base + i * 4 + 15 & ~15ul) + 4);",
            "use(uint64_t(word) + 2);",
            "use(uint64_t(word + i));",
            "use(uint64_t(quad[i]) + 8);",
            "use(packUint2x32(halves) + 8);",
            "use((uint64_t(halves.y) << 32 | halves.x) + 8);",
            "uvec2 at = uvec2(quad); at.x += 8; result = Quad(at).v;",
            "uint64_t at = base; at += 16; at += 8; use(at);",
            "use(n > 0 ? base + 4 : other + 4);",
            "use(base + (n > 0 ? 8 : 16));",
            "if (i % n * 2 + 1 < skip) use(base + i * 4);",
            "if (base == 0) return; use(base + 8);",
            "if (i == 0) counter = 0; if (i < n) use(base + i * 4);",
            "if ((skip & 1) != 0) use(base + i * 4);",
            "uint64_t at = base; switch (n) { case 0: at += 8; case 1: at += 16; break; default: at += 32; } use(at);",
            "for (uint at = 0; at < n; at += 8) use(base + at);",
            "uint64_t at = base; do { use(at); at += 12; } while (at < other);",
            "uint64_t at = base; for (uint k = 0; k < n; ++k) { if (offsets[k] > 0) { use(at); at += 4; } }",
            "for (Word at = word; uint64_t(at) < other; at += 1) use(uint64_t(at));",
            "Span span = {base + 4, quad}; use(span.start);",
            "Span span; span.start = base; while (span.start < other) { use(span.start); span.start += 4; }",
            "uint64_t two[2] = uint64_t[](base, base + 8); use(two[1]);",
            "uint64_t a = base, b = other; while (counter > 0) { use(a + i * 4); uint64_t was = a; a = b; b = was; }",
            "kept = Quad(base + 8);",
            "Quad q = Quad(base + 8);",
            "Quad q = Quad(base + 8); result = q.v; counter = Pair(q).first;",
        });
}

TEST_CASE("an address that may well be aligned is not reported") {
    checkAll("", {
                     "use(base + skip + 8);",
                     "use(base + skip + n * 4);",
                     "use(base + offsets[0] + offsets[1] + n);",
                     "use(base + i * n);",
                     "use(base + min(i * 4, n - 4) * 4);",
                     "use(base + (i + (4 - (i - i / 4 * 4))) * 4);",
                     "for (uint size = 64; size >= 4; size >>= 1) use(base + size * 4);",
                     "use(base + i * 4 * 4);",
                     "use(base + i * 12 + i * 4);",
                     "use(base + i * 20 - (i << 2));",
                     "use(base + (i & ~3u) * 4);",
                     "use(base + (i >> 2 << 2) * 4);",
                     "use(base + (i - i % 4) * 4);",
                     "use(base + (i - (i & 3)) * 4);",
                     "use(base + (i - i % n) * 4);",
                     "use(base + (n + (n & 1)) * 8);",
                     "use(base + (i - gl_LocalInvocationID.x) * 4);",
                     "use(base + (i * 4 % n) * 4);",
                     "use(base + i * 64 / 4);",
                     "use(base + i * gl_SubgroupSize * 4);",
                     "use(base + SPECIAL * 4);",
                     "use(base + atomicAdd(counter, 4) * 4);",
                     "use(uint64_t(word) + 8);",
                     "use(base & ~3ul);",
                     "use(base + (n & ~7u));",
                     "use(((base + i * 4) | 15) + 1);",
                     "uint64_t at = base + i * 4; use(at + (-at & 15));",
                     "uint64_t at = base + i * 4; use(at + (16 - at % 16) % 16);",
                     "uint64_t at = base + i * 8; if (at % 16 != 0) at += 8; use(at);",
                     "use(base + i * 8 + (i % 2 == 1 ? 8 : 0));",
                     "uint64_t at = base + i * 4; if ((at & 15) == 0) use(at);",
                     "uint64_t at = base + i * 4; if ((uint(at) & 0xFu) != 0u) return; use(at);",
                     "uint64_t at = base + i * 4; bool wide = n > 3 && at % 16 == 0; if (wide) use(at);",
                     "uint64_t at = base + i * 4; if (at == (at & ~15ul)) use(at);",
                     "uint64_t at = base + i * 4; if (at == at >> 4 << 4) use(at);",
                     "uint64_t at = base + i * 4; if (bitfieldExtract(uint(at), 0, 4) == 0) use(at);",
                     "uint64_t at = base + i * 4; if (findLSB(uint(at)) >= 4) use(at);",
                     "Quad q = Quad(base + i * 4); if (i % 4 == 0) result = q.v;",
                     "if (gl_LocalInvocationIndex == 0) use(base + i * 4);",
                     "if (subgroupElect()) use(base + i * 4);",
                     "if (n == 4) use(base + i * n * 4);",
                     "switch (n) { case 4: use(base + i * n * 4); }",
                     "const bool wide = false; if (wide) use(base + 4);",
                     "uint64_t at = base + 4; at = other; use(at);",
                     "uint64_t at = base + 4; at += 12; use(at);",
                     "uint64_t at = base; if (n > 0) at += 4; if (n > 0) at += 12; use(at);",
                     "uint64_t at = base; if (n > 0) { at += 4; return; } use(at);",
                     "uint64_t at = base + 4; { uint64_t at = base; use(at); }",
                     "uint last = ~0u; for (uint k = 0; k < n; ++k) { if (last < n) use(base + last); last = k * 16; }",
                     "uint64_t at = base; for (uint k = 0; k < n; ++k) { use(at); at += 4; at += skip; }",
                     "uint64_t at = base; for (uint k = 0; k < n; ++k) { use(at); at = (at + 20 + 15) & ~15ul; }",
                     "stored = base + 8; use(stored + 8);",
                     "kept = Quad(~0ul);",
                     "counter = Quad(base + i * 4).v.x;",
                     "counter = Pair(base + i * 4).second;",
                     "atomicAdd(Pair(base + i * 4).first, 1);",
                     "counter = Word(Quad(base + i * 4)).v;",
                 });
}

TEST_CASE("an address is followed through carries and built-in functions") {
    checkAll("misaligned-reference",
             {
                 "uint carry; result = Quad(uvec2(uaddCarry(halves.x, 8, carry), halves.y + carry)).v;",
                 "uint borrow; result = Quad(uvec2(usubBorrow(halves.x, 4, borrow), halves.y - borrow)).v;",
                 "uvec2 by; umulExtended(i, 12, by.y, by.x); use(base + pack64(by));",
                 "use(base + atomicAdd(counter, 12));",
                 "use(base + atomicAdd(counter, n * 20));",
                 "use(base + subgroupExclusiveAdd(n) * 12);",
                 "use(base + subgroupBallotExclusiveBitCount(subgroupBallot(flag)) * 4);",
                 "use(base + bitfieldExtract(n, 8, 12) * 24);",
                 "use(base + (imageLoad(ids, ivec2(i)).x >> 7) * 12);",
             });
    checkAll("", {
                     "uint carry; result = Quad(uvec2(uaddCarry(halves.x, i * 32, carry), halves.y + carry)).v;",
                     "uvec2 by; umulExtended(i, 48, by.y, by.x); use(base + pack64(by));",
                     "use(base + atomicAdd(counter, n));",
                     "use(base + subgroupExclusiveAdd(n * 4) * 4);",
                     "use(base + bitfieldExtract(n, 0, 24));",
                     "use(base + imageLoad(ids, ivec2(i)).x);",
                 });
}

TEST_CASE("an address is followed through tables and arrays") {
    checkAll("misaligned-reference", {
                                         "use(base + UNEVEN[n]);",
                                         "use(base + UNEVEN[i % 3]);",
                                         "use(base + EVEN[n] + 8);",
                                         "use(base + i * UNEVEN[n]);",
                                         "use(base + ATTRIBUTES[n].offset);",
                                         "if (i < skip) use(base + UNEVEN[i]);",
                                         "uint at[2] = {0, 12}; for (int k = 0; k < 2; ++k) use(base + at[k]);",
                                         "uint64_t at[2]; at[0] = base; at[1] = base + 8; use(at[n]);",
                                         "uint64_t at[4]; for (int k = 0; k < 4; ++k) at[k] = base + k * 12; for (int "
                                         "k = 0; k < 4; ++k) use(at[k]);",
                                         "uint64_t at[4]; at[n] = base + 4; use(at[n]);",
                                     });
    checkAll("", {
                     "use(base + EVEN[n]);",
                     "use(base + i * EVEN[n]);",
                     "use(base + UNEVEN[1]);",
                     "if (n < 2) use(base + UNEVEN[n]);",
                     "if (n == 1) use(base + UNEVEN[n]);",
                     "if (UNEVEN[n] % 16 == 0) use(base + UNEVEN[n]);",
                     "use(base + UNEVEN[n & 1]);",
                     "for (int k = 0; k < 2; ++k) use(base + UNEVEN[k]);",
                     "const uint at[4] = {0, 12, 32, 44}; use(base + at[2 * n]);",
                     "uint64_t at[4]; for (int k = 0; k < 4; ++k) at[k] = base + k * 12; use(at[0]);",
                     "uint64_t at[8]; for (int k = 0; k < 8; ++k) at[k] = base + k * 4; use(at[n * 4]);",
                     "uint64_t at[8]; for (int k = 0; k < 8; ++k) at[k] = base + k * 4; if (n % 4 == 0) use(at[n]);",
                     "uint64_t at[2]; at[n] = base + 4; at[0] = base; at[1] = base; use(at[n]);",
                 });
}

TEST_CASE("an address is followed through memory that is stored to and read back") {
    checkAll("misaligned-reference",
             {
                 "stored = base + 8; use(stored);",
                 "stored = base; stored += 4; use(stored);",
                 "offsets[i] = i * 12; use(base + offsets[i]);",
                 "word.v = 20; use(base + word.v);",
                 "if (gl_LocalInvocationIndex == 0) group = base + gl_WorkGroupID.x * 24; barrier(); use(group);",
                 "groupHalves = uvec2(quad) + uvec2(8, 0); result = Quad(groupHalves).v;",
                 "each[gl_LocalInvocationIndex] = base + i * 8; barrier(); use(each[n]);",
             });
    checkAll("", {
                     "stored = base + 8; stored = base; use(stored);",
                     "if (flag) stored = base + 8; else use(stored);",
                     "if (flag) { stored = base + 8; return; } use(stored);",
                     "stored = base + i * 8; if (stored % 16 != 0) stored += 8; use(stored);",
                     "stored = base; for (int k = 0; k < 4; ++k) stored += 4; use(stored);",
                     "stored = 0; use(stored);",
                     "offsets[i] = ~0u; if (offsets[n] != ~0u) use(base + offsets[n]);",
                     "word.v = 20; use(base + Word(other).v);",
                     "offsets[0] = 4; use(base + offsets[1]);",
                     "counter = 4; atomicMax(counter, n); use(base + counter);",
                     "if (gl_LocalInvocationIndex == 0) group = base + i * 4; barrier(); use(group);",
                 });
}

TEST_CASE("a choice misaligns an address unless it also decides whether the address is used") {
    checkAll("misaligned-reference",
             {
                 "use(base + i * (flag ? 12 : 16));",
                 "use(base + i * mix(12u, 16u, flag));",
                 "use(base + uint(flag) * 4);",
                 "uint size = 16; switch (n) { case 0: size = 32; break; case 1: size = 24; } use(base + size * i);",
                 "uint64_t at = base; if (flag) at += 4; if (i < n) use(at);",
                 "uint64_t at = base; if ((n & 1) != 0) at += 12; if ((n & 2) != 0) at += 8; use(at);",
                 "uint64_t at = base; if ((n & 1) != 0) at += 12; if ((n & 2) != 0) use(at);",
                 "if (gl_LocalInvocationIndex == 0) use(base + i * 16 + 4);",
             });
    checkAll("", {
                     "use(base + i * (flag ? 32 : 16));",
                     "uint size = flag ? 12 : 16; if (!flag) use(base + i * size);",
                     "uint size = flag ? 12 : 16; if (size > 12) use(base + i * size);",
                     "uint size = n == 0 ? 12 : 16; switch (n) { case 0: break; default: use(base + i * size); }",
                     "uint64_t at = base; if ((n & 1) != 0) at += 12; if ((n & 3) == 2) use(at);",
                     "uint64_t at = base; for (uint k = 0; k < n; ++k) at += 8; if ((n & 1) != 0) at += 8; use(at);",
                     "float w = float(n); uint64_t at = base; if (w > 0.5) at += 4; if (w <= 0.5) use(at);",
                 });
}

TEST_CASE("rounding and bit tricks are judged by what they give") {
    checkAll("misaligned-reference", {
                                         "use(base + ((n + 3) & ~3u));",
                                         "use(base + (n + 7) / 8 * 8);",
                                         "use(base + ((n + 3) >> 2 << 2));",
                                         "use(base + (i ^ 1) * 4);",
                                         "if ((n & 15) == 1) use(base + (n & ~15u) + 4);",
                                         "if (offsets[i] == i) use(base + i * 4);",
                                         "use(base + ((1u << n) + i) * 4);",
                                         "use(base + (n & 1) * 8);",
                                         "use(base + ((gl_WorkGroupID.x << 6) | gl_LocalInvocationID.x) * 12);",
                                     });
    checkAll("", {
                     "use(base + ((n + 15) & ~15u));",
                     "use(base + ((n & ~3u) + 16));",
                     "use(base + i * (i + 1) * 8);",
                     "uint64_t at = uint64_t(quad) + 8; if (at % 16 == 0) use(at);",
                     "uint64_t at = uint64_t(quad) + 8; if (((at | other) & 15) == 0) use(at);",
                     "if (i % 4 == 3) use(base + i * 4 + 4);",
                     "use(base + (i << n));",
                     "use(base + (i >> n << n) * 4);",
                     "use(base + ((i * 4) ^ 4) * 4);",
                     "use(base + ((i + skip - 1) & ~(skip - 1)) * 4);",
                 });
}

TEST_CASE("an index that is not followed picks any record, if the record's size is no power of two") {
    checkAll("misaligned-reference",
             {
                 "use(base + ((i ^ (i >> 16)) * 0x7feb352du % n) * 24);",
                 "use(base + subgroupBroadcastFirst(n) * 12);",
                 "for (uint low = 0, high = n; low < high; high = (low + high) / 2) use(base + (low + high) / 2 * 20);",
                 "for (uint bits = n; bits != 0; bits &= bits - 1) use(base + findLSB(bits) * 12);",
             });
    checkAll("", {
                     "use(base + subgroupBroadcastFirst(i) * 4);",
                     "use(base + subgroupBroadcastFirst(n) * 48);",
                     "use(base + (i - i % n) * 12);",
                     "use(base + ((i + skip - 1) & ~(skip - 1)) * 12);",
                     "use(base + SPECIAL * 12);",
                 });
}

TEST_CASE("an address is known after a loop whose rounds are counted") {
    checkAll("misaligned-reference",
             {
                 "uint64_t at = base; for (int k = 0; k < 3; ++k) at += 4; use(at);",
                 "uint64_t at = base; for (uint k = 0; k < n; ++k) { at += 4; at += 8; } use(at);",
             });
    checkAll("", {
                     "uint64_t at = base; for (int k = 1; k < 5; ++k) at += 4; use(at);",
                     "uint64_t at = base; for (int k = 0; k < 3; ++k) at += 4; use(at + 4);",
                     "uint64_t at = base; for (int k = 0; k < 3; ++k) { if (k == n) break; at += 4; } use(at);",
                     "uint64_t at = base; for (int k = 0; k < 5; ++k) { if (k > 0) at += 4; } use(at);",
                 });
}

TEST_CASE("an address with very many terms keeps their common alignment") {
    const std::string sections = "uint64_t at = base; int k = 0;" + repeat("at += offsets[k++] * 16;", 40);
    CHECK(warnings(sections + "use(at + 4);") == "misaligned-reference");
    CHECK(warnings(sections + "use(at + 16);").empty());
}

TEST_CASE("a fault that needs the host's numbers, behind the host's flag, is only a hint") {
    for (const std::string_view flag : {"flag", "SPECIAL == 1", "i < skip && !flag"}) {
        INFO(flag);
        const UnitPtr unit = shaderWith(format("if ({}) use(base + i * n * 4);", flag));
        const std::vector<Finding> findings = checkRules(*unit);
        const auto found = std::ranges::find(findings, "misaligned-reference", &Finding::rule);
        REQUIRE(found != findings.end());
        CHECK(found->severity == Severity::Hint);
    }
    checkAll("misaligned-reference",
             {"if (flag) use(base + i * 4);", "if (flag) use(base + n * 16 + 8);", "if (skip > 0) use(base + n * 4);"});
}

TEST_CASE("a reference that is null on every path is reported where it is accessed") {
    checkAll("null-dereference", {
                                     "Quad q = Quad(0ul); atomicAdd(q.v.x, 1);",
                                     "Quad q = Quad(uvec2(0)); q.v = result;",
                                     "uint64_t none = 0; Quad q = Quad(none); if (n > 0) result = q.v;",
                                     "Quad q = quad; if (n > 0) q = Quad(0ul); else q = Quad(0ul); result = q.v;",
                                     "Quad q = Quad(0ul); for (uint k = 0; k < n; ++k) result += q.v;",
                                     "Quad q = Quad(0ul); if (n > 0) { q = quad; return; } result = q.v;",
                                     "Span span = Span(base, Quad(0ul)); result = span.items.v;",
                                     "use(0);",
                                 });
    checkAll("", {
                     "Quad q = Quad(0ul); if (n > 0) q = quad; result = q.v;",
                     "Quad q = Quad(0ul); q = quad; result = q.v;",
                     "Quad q = Quad(0ul); if (uint64_t(q) != 0) result = q.v;",
                     "Quad q = Quad(0ul); if (uvec2(q) != uvec2(0)) result = q.v;",
                     "Quad q = Quad(0ul); if (any(notEqual(uvec2(q), uvec2(0)))) result = q.v;",
                     "Quad q = Quad(0ul); if (n > 0 && uint64_t(q) != 0) result = q.v;",
                     "Quad q = Quad(0ul); if (uint64_t(q) == 0 || q.v.x > 0) counter = 1;",
                     "Quad q = Quad(0ul); result = bool(uint64_t(q)) ? q.v : uvec4(0);",
                     "Quad q = Quad(0ul); while (uint64_t(q) != 0) { result = q.v; q = kept; }",
                     "Quad q = Quad(0ul); for (uint k = 0; k < n; ++k) { if (k > 0) result = q.v; q = quad + k; }",
                     "Quad q = Quad(0ul); switch (n) { case 1: q = quad; break; } result = q.v;",
                     "Quad two[2] = Quad[](Quad(0ul), Quad(0ul)); two[n] = quad; result = two[0].v;",
                     "Quad q = Quad(0ul); result = q[n].v;",
                     "use(0); use(base);",
                     "Quad q = Quad(0ul); uint count = 0; for (uint k = 0; k < count; ++k) result += q.v;",
                 });
    CHECK(warnings("maybe(Quad(0ul));", "void maybe(Quad q) { if (n > 0) result = q.v; }").empty());
    CHECK(warnings("maybe();", "void maybe() { Quad q = Quad(0ul); if (n > 0) result = q.v; }") == "null-dereference");
    CHECK(
        warnings("start(); result = current.v;", "Quad current = Quad(0ul); void start() { current = quad; }").empty());
    CHECK(warnings("result = current.v;", "Quad current = Quad(0ul);") == "null-dereference");
}

TEST_CASE("two types are compared only where they meet at one address") {
    checkAll("cast-head-mismatch",
             {
                 "counter = Swap(pair).first;",
                 "counter = Swap(uvec2(pair)).first;",
                 "counter = Swap(packUint2x32(unpackUint2x32(uint64_t(pair)))).first;",
                 "counter = Swap(Word(pair)).first;",
                 "counter = Swap(pair[i]).first;",
                 "counter = Pair(base).first + Swap(base).first;",
                 "counter = Pair(base + skip).first; if (n > 0) counter = Swap(base + skip).first;",
                 "counter = Pair(base).first; for (uint k = 0; k < n; ++k) counter += Swap(base).first;",
                 "switch (n) { case 0: counter = Pair(base).first; default: counter = Swap(base).first; }",
             });
    checkAll("", {
                     "counter = Swap(uint64_t(pair) + 16).first;",
                     "counter = Pair(base).first + Swap(other).first;",
                     "uint64_t at = uint64_t(pair); at = base; counter = Swap(at).first;",
                     "uint64_t at = base; counter = Pair(at).first; at += 16; counter = Swap(at).first;",
                     "counter = Pair(stored).first; stored = other; counter = Swap(stored).first;",
                     "counter = n > 0 ? Pair(base).first : Swap(base).first;",
                     "if (n < 2) counter = Pair(base).first; if (n >= 2) counter = Swap(base).first;",
                     "for (uint k = 0; k < n; ++k) { if (k > 3) { counter = Pair(base).first; continue; } counter = "
                     "Swap(base).first; }",
                     "uint64_t at = 0x1000; counter = Pair(at).first + Swap(at).first;",
                 });
}

TEST_CASE("a direct cast is judged by what is accessed through each type") {
    checkAll("", {
                     "counter = n > 0 ? pair.first : Swap(pair).first;",
                     "uint a = pair.first, b = pair.second; Swap(pair).first = a; Swap(pair).second = b;",
                 });
    checkAll("cast-head-mismatch",
             {
                 "counter = pair.first; if (n > 0) counter = Swap(pair).first;",
                 "Swap(pair).first = pair.first;",
                 "Swap swap = Swap(pair); swap.first = pair.second; swap.second = 0; counter = pair.first;",
             });
}

TEST_CASE("vectors of two lengths agree on the components that they share") {
    const auto against = [](std::string_view members) {
        return warnings("result.xyz = uvec3(Other(Body(base)).at.xyz);",
                        format("layout(buffer_reference, scalar) buffer Body {{ vec3 at; float mass; vec4 speed; }};"
                               "layout(buffer_reference, scalar) buffer Other {{ {} }};",
                               members));
    };
    CHECK(against("vec4 at; vec4 speed;").empty());
    CHECK(against("vec4 at; float mass; vec4 speed;") == "cast-head-mismatch");
    CHECK(against("ivec4 at; vec4 speed;") == "cast-head-mismatch");
    CHECK(against("vec4 speed; vec4 at;") == "cast-head-mismatch");
}

TEST_CASE("a body with a syntax error says nothing, and neither do the helpers that it calls") {
    const auto ruleWarnings = [](std::string_view statements, std::string_view helpers) {
        const UnitPtr unit = shaderWith(statements, helpers);
        return summarize(checkRules(*unit));
    };
    constexpr std::string_view helper = "void at(uint k) { use(base + k * 4); }";
    CHECK(ruleWarnings("at(i);", helper) == "misaligned-reference: Quad(address)");
    CHECK(ruleWarnings("at(i * );", helper).empty());
    CHECK(ruleWarnings("Quad q = Quad(0ul); q = ; result = q.v;", "").empty());
    CHECK(ruleWarnings("Quad q = Quad(0ul); set(q); result = q.v;", "void set(inout Quad q) { q = ; }").empty());
    CHECK(ruleWarnings("Quad q = Quad(0ul); undeclared(q); result = q.v;", "").empty());
}

TEST_CASE("deep nests, long chains and recursion end, and hide no fault beside them") {
    const auto findsOnlyThePlainFault = [](const std::string& statements, const std::string& helpers = {}) {
        const UnitPtr unit = shaderWith(statements + " counter = Pair(other + 4).first;", helpers);
        return summarize(checkRules(*unit)) == "misaligned-reference: Pair(other + 4)";
    };
    CHECK(findsOnlyThePlainFault("uint64_t at = base;" + repeat("while (at < other) { at += 16; use(at);", 100) +
                                 repeat("}", 100)));
    CHECK(findsOnlyThePlainFault("uint64_t at = base;" + repeat("if (at < other) at += 16;", 5000) + "use(at);"));
    CHECK(findsOnlyThePlainFault("uint64_t at = base;" + repeat("at = at + at;", 20000) + "use(at);"));
    CHECK(findsOnlyThePlainFault("spin(base);", "void spin(uint64_t at) { use(at); spin(at + 16); }"));

    std::string doubling = "void f0(uint64_t at) { use(at); }";
    for (int i = 1; i <= 300; ++i)
        append(doubling, "void f{0}(uint64_t at) {{ f{1}(at); f{1}(at + 16); }}\n", i, i - 1);
    CHECK(findsOnlyThePlainFault("f300(base);", doubling));
    CHECK(findsOnlyThePlainFault("f40(base);", doubling));
}

} // namespace glslayout::test::idioms
