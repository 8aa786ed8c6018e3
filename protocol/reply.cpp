#include "protocol/reply.hpp"

#include <utility>

namespace glslayout::lsp {

struct Reply::State {
    State(std::string requestId, Deliver deliverAnswer) : id(std::move(requestId)), deliver(std::move(deliverAnswer)) {}
    State(const State&) = delete;
    State& operator=(const State&) = delete;
    ~State() { fail(ErrorCode::InternalError, "the server dropped the request"); }

    void answer(std::string_view key, std::string_view json) {
        if (!deliver)
            return;
        std::string message = R"({"jsonrpc":"2.0","id":)" + id;
        message.append(",\"").append(key).append("\":").append(json).append("}");
        std::exchange(deliver, nullptr)(message);
    }

    void fail(ErrorCode code, std::string_view message) {
        if (deliver)
            answer("error",
                   toJson([&](JsonWriter& writer) { writer.object().field("code", code).field("message", message); }));
    }

    std::string id;
    Deliver deliver;
};

Reply::Reply(std::string id, Deliver deliver) : state_(std::make_shared<State>(std::move(id), std::move(deliver))) {}

void Reply::answer(std::string_view key, std::string_view json) const {
    state_->answer(key, json);
}

void Reply::fail(ErrorCode code, std::string_view message) const {
    state_->fail(code, message);
}

bool Reply::isAnswered() const {
    return !state_->deliver;
}

} // namespace glslayout::lsp
