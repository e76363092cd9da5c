#pragma once

// HTTP on the loopback address, for the user's own browser. It keeps cpp-httplib in one source file.

#include <functional>
#include <map>
#include <memory>
#include <string>

#include "referee/support/error.h"

namespace httplib {
class Server;
}

namespace petri {

// What is below this holds nothing of the user's. Any page may read it, and a page there is sandboxed, as another site
// is.
constexpr std::string_view kSandboxPrefix = "/viewer/";

struct WebRequest {
    bool is_post = false;  // otherwise a GET, which must change nothing
    std::string path;
    std::map<std::string, std::string> query;
    std::string body;
};

struct WebReply {
    std::string body;
    std::string type = "application/json";
    int status = 200;
    std::string download_name;  // if the browser is to save it
};

class LocalServer {
public:
    // It is called on several threads, and only with requests that have passed the guards.
    using Handler = std::function<WebReply(const WebRequest&)>;

    // Port 0 is any free one. Throws Error if the port cannot be had.
    LocalServer(int port, Handler handler);
    ~LocalServer();

    std::string address() const;

    // Until Ctrl-C, when it throws Interrupted.
    void run();

private:
    std::unique_ptr<httplib::Server> server_;
    int port_ = 0;
};

}  // namespace petri
