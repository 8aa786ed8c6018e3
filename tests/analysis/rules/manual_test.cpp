#include "analysis/rules/manual.hpp"
#include "tests/analysis/oracle.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/shader.hpp"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <sstream>

namespace glslayout::test {

TEST_CASE("each rule reports its wrong example, and nothing objects to its right one") {
    for (const Rule* rule : allRules()) {
        INFO(rule->name);
        CHECK_FALSE(rule->summary.empty());
        CHECK_FALSE(rule->explanation.empty());
        // An example of several files starts with the name of the first, and is tried on disk by the server's tests.
        if (!rule->check || rule->wrong.starts_with("// "))
            continue;
        const auto reports = [&](const std::vector<Finding>& findings) {
            return std::ranges::count(findings, rule->name, &Finding::rule) > 0;
        };
        const UnitPtr wrong = analyseText(std::string(rule->wrong));
        CHECK(reports(diagnose(*wrong)));

        const UnitPtr right = analyseText(std::string(rule->right));
        const std::vector<Finding> findings = diagnose(*right);
        CHECK_FALSE(reports(findings));
        CHECK(summarize(findings).empty());
    }
}

TEST_CASE("docs/rules.md holds the rules' own pages") {
    const char* path = "docs/rules.md";
    if (std::getenv("GLSLAYOUT_REFRESH")) // NOLINT(concurrency-mt-unsafe): no test sets it
        std::ofstream(path) << rulesManual();
    std::ostringstream page;
    page << std::ifstream(path).rdbuf();
    INFO("docs/rules.md is stale. To refresh it: GLSLAYOUT_REFRESH=1 ./dev test -R analysis");
    const bool isCurrent = page.str() == rulesManual();
    CHECK(isCurrent);
}

} // namespace glslayout::test
