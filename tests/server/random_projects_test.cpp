// After any edits, creations and deletions, the server says what a fresh `check` of the open files says.

#include "analysis/support/format.hpp"
#include "server/platform/native_path.hpp"
#include "tests/server/editor.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/random.hpp"

#include <filesystem>
#include <set>

namespace glslayout::test {
namespace {

using Lines = std::set<std::string>;

class RandomSession {
public:
    explicit RandomSession(std::uint64_t seed) : random_(seed) {
        for (const std::string& name : names_) {
            if (random_.below(4) > 0)
                write(name);
        }
    }

    void step() {
        const std::string& name = names_[random_.below(names_.size())];
        const bool isOpen = open_.contains(name);
        const std::size_t choice = random_.below(4);
        if (isOpen && choice == 0) {
            log("close", name);
            editor_.close(name);
            open_.erase(name);
        } else if (isOpen) {
            const std::string before = editor_.project.read(name);
            write(name);
            editor_.replace(name, before, editor_.project.read(name));
        } else if (choice == 0) {
            log("delete", name);
            std::filesystem::remove(nativePath(editor_.project.path(name)));
            announce(name, 3);
        } else {
            write(name);
            if (choice > 1 && name != "glslayout.json") {
                log("open", name);
                editor_.open(name);
                open_.insert(name);
            }
        }
    }

    /// Returns how many diagnostics there were.
    std::size_t compare() {
        const Lines expected = checked();
        editor_.waitUntil([&] { return published() == expected; });
        INFO(history_);
        REQUIRE(published() == expected);
        return expected.size();
    }

private:
    std::string pick(std::initializer_list<const char*> choices) { return random_.pick(choices); }

    std::string textFor(const std::string& name) {
        if (name == "glslayout.json")
            return pick({"{}", R"({"defines": {"WIDE": 1}})",
                         R"({"variants": {"plain": {}, "wide": {"defines": {"WIDE": 1}}}})"});
        const std::string extra =
            pick({"", "#include \"extra.glsl\"\n", "#ifdef WIDE\n#include \"extra.glsl\"\n#endif\n",
                  "#if 0\n#include \"extra.glsl\"\n#endif\n"});
        if (name.ends_with("extra.glsl"))
            return pick({"#pragma once\nconst int count = 2;", "#pragma once\nconst int count = size;",
                         "#pragma once\nint int broken;"});
        if (name == "dot.glsl")
            return extra + pick({"struct Dot { vec4 place; float age; };", "struct Dot { float age; vec4 place; };",
                                 "struct Dot { vec4 place; };"});
        const std::string ending = "layout(set = 0, binding = 0) buffer Dots { " + pick({"", "uint alive; "}) +
                                   "Dot dots[]; };\nvoid main() { " +
                                   pick({"", "float age = dots[0].age;", "int all = count;"}) + " }";
        if (name == "wide.comp")
            return pick({"#define WIDE 1\n#include \"part.comp\"", "#include \"dot.glsl\""});
        return (name == "part.comp" ? "" : "#version 460\n") +
               pick({"#include \"dot.glsl\"\n", "struct Dot { vec4 place; float age; };\n"}) + extra + ending;
    }

    void write(const std::string& name) {
        // No two texts have one size, so a file's stamp changes however coarse the clock is.
        const std::string text = textFor(name);
        editor_.project.write(name, text + std::string(300 + ++writes_ - text.size(), ' ') + "\n");
        log("write", name + "\n" + text);
        announce(name, 2);
    }

    void announce(const std::string& name, int type) {
        editor_.notify("workspace/didChangeWatchedFiles",
                       format(R"({{"changes": [{{"uri": {}, "type": {}}}]}})", quoteJson(editor_.uri(name)), type));
    }

    void log(std::string_view action, std::string_view subject) { append(history_, "--- {} {}\n", action, subject); }

    /// Hints are shown in open files only.
    void add(Lines& lines, const std::string& name, int line, bool isFault, std::string_view message) const {
        if (isFault || open_.contains(name))
            lines.insert(format("{}:{}: {}", name, line, message));
    }

    Lines checked() const {
        std::string command = "check --format json";
        for (const std::string& name : open_)
            command += " " + name;
        Lines lines;
        for (const Json& found : open_.empty()
                                     ? std::vector<Json>()
                                     : Json::parse(editor_.project.run(command).output)["diagnostics"].elements()) {
            const std::string_view severity = found["severity"].string();
            add(lines, found["file"].as<std::string>(), found["line"].as<int>(),
                severity == "error" || severity == "warning", found["message"].string());
        }
        return lines;
    }

    Lines published() const {
        Lines lines;
        for (const std::string& name : names_) {
            for (const Json& found : editor_.diagnostics(name).value_or(std::vector<Json>())) {
                // An editor also points from one file to a fault in another.
                const std::string_view message = found["message"].string();
                if (!message.starts_with("in ") && !message.starts_with("not compiled: in "))
                    add(lines, name, found["range"]["start"]["line"].as<int>() + 1, found["severity"].as<int>() <= 2,
                        message);
            }
        }
        return lines;
    }

    const std::vector<std::string> names_{"p.vert",   "p.frag",         "deep/a.comp",     "part.comp",     "wide.comp",
                                          "dot.glsl", "lib/extra.glsl", "deep/extra.glsl", "glslayout.json"};
    Random random_;
    Editor editor_{Files{{".git/HEAD", ""}}};
    std::set<std::string> open_;
    std::size_t writes_ = 0;
    std::string history_;
};

} // namespace

TEST_CASE("after random changes, the server's diagnostics are those of a fresh check", "[property]") {
    std::size_t compared = 0;
    for (std::uint64_t seed = 0; seed < seedCount(3); ++seed) {
        CAPTURE(seed);
        RandomSession session(seed);
        for (int round = 0; round < 5; ++round) {
            for (int step = 0; step < 4; ++step)
                session.step();
            compared += session.compare();
        }
    }
    CAPTURE(compared);
    CHECK(compared > 0);
}

} // namespace glslayout::test
