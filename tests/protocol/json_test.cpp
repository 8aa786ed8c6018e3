#include "protocol/json/json_writer.hpp"
#include "tests/support/catch.hpp"

using namespace glslayout;

TEST_CASE("a missing member leads to missing members") {
    const Json json = Json::parse(R"({"a": {"b": true, "c": null}, "n": 1})");
    CHECK(json["a"]["b"].isTrue());
    CHECK_FALSE(json["n"].isTrue());
    CHECK(json["a"]["c"].kind() == Json::Kind::Null);
    CHECK(json["n"]["x"]["y"].kind() == Json::Kind::Missing);
    CHECK(json.members().at(1).first == "n");
}

TEST_CASE("a part outlives its document") {
    const Json part = Json::parse(R"({"a": ["x", "y"]})")["a"];
    CHECK(part.as<std::vector<std::string>>() == std::vector<std::string>{"x", "y"});
}

TEST_CASE("an integer must fit its type") {
    CHECK(Json::parse("4294967295").as<std::uint32_t>() == 4294967295U);
    CHECK(Json::parse("-5").as<int>() == -5);
    CHECK(Json::parse("7").as<std::uint64_t>() == 7);
    const auto* text = GENERATE("-1", "4294967296", "18446744073709551615", "1.5", "\"1\"", "null");
    CHECK_THROWS_AS(Json::parse(text).as<std::uint32_t>(), JsonError);
    CHECK_THROWS_AS(Json::parse("18446744073709551615").as<int>(), JsonError);
}

TEST_CASE("comments are allowed only on request") {
    constexpr std::string_view text = "// \"[\n[1 /* ] */]";
    CHECK_THROWS_AS(Json::parse(text), JsonError);
    CHECK(Json::parse(text, Json::Comments::Ignore).dump() == "[1]");
}

TEST_CASE("nesting has a limit, to which strings and comments do not count") {
    const auto nested = [](int depth) { return std::string(depth, '[') + std::string(depth, ']'); };
    CHECK(Json::parse(nested(Json::maxDepth)).dump() == nested(Json::maxDepth));
    CHECK(Json::parse(R"("\")" + nested(500) + '"').string().size() == 1001);
    CHECK(Json::parse("/*" + nested(500) + "*/1", Json::Comments::Ignore).dump() == "1");

    const auto before = GENERATE(as<std::string>(), "[", R"(["\\",)", "[// \"\n", "[/* \" */");
    CHECK_THROWS_WITH(Json::parse(before + nested(Json::maxDepth) + "]", Json::Comments::Ignore),
                      ContainsSubstring("128 levels"));
}

TEST_CASE("the writer separates and nests values") {
    JsonWriter writer;
    writer.object()
        .field("list", std::vector<std::vector<int>>{{}, {-1, 2}})
        .fieldIf(false, "left", 0)
        .field("none", std::optional<int>())
        .field("inner", objectWith("big", UINT64_MAX))
        .field("colon", std::vector<std::string>{":", "["})
        .field("json", Json::parse("[ false ]"));
    CHECK(writer.take() == R"({"list":[[],[-1,2]],"none":null,"inner":{"big":18446744073709551615},)"
                           R"("colon":[":","["],"json":[false]})");
}

TEST_CASE("written strings are escaped, and are valid UTF-8") {
    CHECK(toJson("a\"b\\\n\x1b é") == R"("a\"b\\\n\u001b é")");
    CHECK(toJson("caf\xe9!") == "\"caf\xef\xbf\xbd!\"");
}
