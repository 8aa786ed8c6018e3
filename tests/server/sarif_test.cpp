#include "protocol/json/json.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/glslang_version.hpp"
#include "tests/support/project.hpp"

#include <algorithm>
#include <set>

namespace glslayout::test {

TEST_CASE("SARIF lists the rule of each result, with the descriptions that GitHub code scanning requires") {
    needsGlslang();
    const Project project({{"a.comp", "#version 460\nlayout(binding = 0) buffer B { float a; vec4 b; };\nfloat c = d;"},
                           {"bad/a.comp", "#version 460\nvoid main() {}"},
                           {"bad/glslayout.json", R"({"targetEnv": "metal"})"}});
    const Json run = Json::parse(project.run("check --format sarif .").output)["runs"].elements().at(0);
    std::set<std::string> listed;
    for (const Json& rule : run["tool"]["driver"]["rules"].elements()) {
        INFO(rule["id"].string());
        CHECK(listed.emplace(rule["id"].string()).second);
        const std::size_t shortSize = rule["shortDescription"]["text"].string().size();
        const std::size_t fullSize = rule["fullDescription"]["text"].string().size();
        CHECK((0 < shortSize && shortSize + 1 < fullSize && fullSize <= 1000));
        CHECK_FALSE(rule["help"]["text"].string().empty());
    }
    std::set<std::string> reported;
    for (const Json& result : run["results"].elements())
        reported.emplace(result["ruleId"].string());
    CHECK(std::ranges::includes(reported, std::set<std::string>{"configuration", "glslang", "implicit-padding"}));
    CHECK(std::ranges::includes(listed, reported));
}

} // namespace glslayout::test
