#include "analysis/rules/rule.hpp"
#include "tests/analysis/oracle.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/shader.hpp"

#include <algorithm>

namespace glslayout::test {

TEST_CASE("each rule reports its wrong example, and nothing objects to its right one") {
    for (const Rule* rule : allRules()) {
        INFO(rule->name);
        CHECK_FALSE(rule->summary.empty());
        CHECK_FALSE(rule->explanation.empty());
        if (!rule->check)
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

} // namespace glslayout::test
