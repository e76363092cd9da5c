#include "referee/server/local_server.h"

#include <fmt/core.h>
#include <httplib.h>
#include <poll.h>

#include <cerrno>
#include <future>
#include <optional>

#include "referee/support/interrupt.h"
#include "referee/support/text.h"

namespace petri {
namespace {

constexpr const char* kLoopback = "127.0.0.1";
constexpr std::int64_t kLargestBody = 65'536;
constexpr std::size_t kLongestTarget = 2048;
constexpr std::size_t kServingThreads = 12;  // twice a browser's connections to one host
constexpr int kDefaultWebPort = 80;

WebReply refused_with(int status, std::string_view cause) {
    return {fmt::format("Refused: {}.\n", cause), "text/plain", status};
}

bool is_for_sandbox(const httplib::Request& request) {
    return request.method == "GET" && request.path.starts_with(kSandboxPrefix);
}

// A sandboxed page has no origin, so even its own files come from another site.
void put_in_sandbox(const httplib::Request& request, httplib::Response& response) {
    for (const char* header : {"Content-Security-Policy", "Cross-Origin-Resource-Policy"})
        response.headers.erase(header);
    response.set_header("Access-Control-Allow-Origin", "*");
    response.set_header(
        "Content-Security-Policy",
        fmt::format("sandbox allow-scripts; default-src http://{}{} data: blob: 'unsafe-inline' 'unsafe-eval'",
                    request.get_header_value("Host"), kSandboxPrefix));
}

// Any site that the user visits can send requests here, and can make its own name lead here.
std::optional<WebReply> refusal_of_sender(const httplib::Request& request, int port) {
    const std::string host = request.get_header_value("Host");
    const std::string suffix = port == kDefaultWebPort ? "" : fmt::format(":{}", port);
    if (request.get_header_value_count("Host") != 1 || (host != kLoopback + suffix && host != "localhost" + suffix))
        return refused_with(403, fmt::format("this server is only http://{}{}/", kLoopback, suffix));

    if (is_for_sandbox(request)) return std::nullopt;
    const bool has_other_origin =
        request.has_header("Origin") && request.get_header_value("Origin") != "http://" + host;
    // A browser names no Origin for a link or an image, but says where they are. A link may lead to the home page.
    const std::string site = request.get_header_value("Sec-Fetch-Site");
    const bool is_link_home = request.target == "/" && request.get_header_value("Sec-Fetch-Dest") == "document";
    if (has_other_origin || !(site.empty() || site == "same-origin" || site == "none" || is_link_home))
        return refused_with(403, "this request comes from another site");
    return std::nullopt;
}

// The library's own limit does not hold for a body that is chunked, compressed or of no stated length.
std::optional<WebReply> refusal_of_form(const httplib::Request& request) {
    if (request.target.size() > kLongestTarget) return refused_with(414, "the address is too long");
    if (request.has_header("Transfer-Encoding") || request.has_header("Content-Encoding") ||
        request.has_header("Range"))
        return refused_with(400, "encodings and ranges are not supported");
    if (request.method == "GET" || request.method == "HEAD") return std::nullopt;
    if (request.method != "POST") return refused_with(405, "only GET and POST are supported");

    const std::int64_t length = parse_integer(request.get_header_value("Content-Length")).value_or(-1);
    if (length < 0) return refused_with(411, "a POST must state its length");
    if (length > kLargestBody) return refused_with(413, fmt::format("a POST may have {} bytes", kLargestBody));
    // No other site can send this type without first asking leave, which is never given.
    if (!request.get_header_value("Content-Type").starts_with("application/json"))
        return refused_with(415, "a POST must be application/json");
    return std::nullopt;
}

void send_reply(WebReply reply, httplib::Response& response) {
    response.status = reply.status;
    if (!reply.download_name.empty())
        response.set_header("Content-Disposition", fmt::format(R"(attachment; filename="{}")", reply.download_name));
    // The library would compress a plain body, which takes far longer than to send it to this machine.
    const std::size_t size = reply.body.size();
    response.set_content_provider(
        size, reply.type + "; charset=utf-8",
        [body = std::move(reply.body)](std::size_t offset, std::size_t length, httplib::DataSink& sink) {
            const std::string_view part = std::string_view(body).substr(std::min(offset, body.size()), length);
            return !part.empty() && sink.write(part.data(), part.size());
        });
}

void configure_connections(httplib::Server& server) {
    server.new_task_queue = [] { return new httplib::ThreadPool(kServingThreads); };
    // By default it asks for SO_REUSEPORT, with which a second server would share the port in silence.
    server.set_socket_options([](socket_t socket) {
        const int yes = 1;
        setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    });
    // One request a connection, or the unread body of a refused request would be taken for the next.
    server.set_keep_alive_max_count(1);
    server.set_keep_alive_timeout(1);
    server.set_payload_max_length(kLargestBody);
    server.set_tcp_nodelay(true);
    server.set_default_headers({{"Cache-Control", "no-store"},
                                {"Content-Security-Policy", "frame-ancestors 'none'; base-uri 'none'"},
                                {"Cross-Origin-Resource-Policy", "same-origin"},
                                {"X-Content-Type-Options", "nosniff"}});
}

}  // namespace

LocalServer::LocalServer(int port, Handler handler) : server_(std::make_unique<httplib::Server>()), port_(port) {
    configure_connections(*server_);
    server_->set_pre_routing_handler([this](const httplib::Request& request, httplib::Response& response) {
        std::optional<WebReply> refusal = refusal_of_sender(request, port_);
        if (!refusal) refusal = refusal_of_form(request);
        if (!refusal) return httplib::Server::HandlerResponse::Unhandled;
        send_reply(std::move(*refusal), response);
        return httplib::Server::HandlerResponse::Handled;
    });
    const auto serve = [handle = std::move(handler)](const httplib::Request& request, httplib::Response& response) {
        const WebRequest asked{
            request.method == "POST", request.path, {request.params.begin(), request.params.end()}, request.body};
        send_reply(handle(asked), response);
        if (is_for_sandbox(request)) put_in_sandbox(request, response);
    };
    server_->Get(".*", serve).Post(".*", serve);

    if (port == 0) port_ = server_->bind_to_any_port(kLoopback);
    if (port == 0 ? port_ > 0 : server_->bind_to_port(kLoopback, port)) return;
    if (errno == EADDRINUSE)
        throw Error(fmt::format("port {} is in use: name another with --port, or 0 for any free one", port));
    throw errno_error(fmt::format("cannot listen on port {}", port));
}

LocalServer::~LocalServer() = default;

std::string LocalServer::address() const { return fmt::format("http://{}:{}/", kLoopback, port_); }

void LocalServer::run() {
    constexpr int kLookMs = 200;
    const auto listening = std::async(std::launch::async, [this] { server_->listen_after_bind(); });
    pollfd interrupt{interrupt_descriptor(), POLLIN};
    // A server that has not yet begun to listen does not heed stop().
    while (!(interrupted() && server_->is_running())) {
        if (listening.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
            throw Error("cannot accept connections any more");
        poll(&interrupt, 1, kLookMs);
    }
    server_->stop();
    listening.wait();
    throw Interrupted();
}

}  // namespace petri
