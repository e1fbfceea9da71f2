#include "server.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <map>
#include <optional>
#include <vector>

#include "held_source.hpp"
#include "records/faults.hpp"
#include "relay_sink.hpp"

namespace verbatim {
namespace {

using protocol::Order;

// It borrows from the order, and from `fields`.
verbatim_request read_request(FrameReader& order, std::vector<verbatim_string>& fields) {
  verbatim_request request{sizeof request, order.word(), order.abi_string(), order.abi_string()};
  fields.resize(order.count());
  for (verbatim_string& field : fields) field = order.abi_string();
  request.fields = fields.data();
  request.field_count = fields.size();
  return request;
}

class Server {
 public:
  explicit Server(int socket) : connection_(socket) {}

  void serve_one() {
    FrameReader order = connection_.receive(order_buffer_);
    errno = 0;
    switch (order.tag<Order>()) {
      case Order::source:
        source_.emplace(order, connection_);
        return;
      case Order::load:
        load(order.plugin());
        break;
      case Order::detect:
        detect(order);
        break;
      case Order::declared_encoding:
        declared_encoding(order);
        break;
      case Order::open:
        open(order);
        break;
      case Order::observe:
        observe(order);
        break;
      case Order::close:
        close();
        break;
    }
    connection_.send();
  }

 private:
  // Starts the result of a call that has just returned.
  FrameWriter& done() {
    const bool lacked_memory = errno == ENOMEM;
    std::fflush(stdout);  // So that what was printed is charged to this call.
    return connection_.frame().tag(protocol::Event::done).number(lacked_memory ? 1 : 0);
  }

  const EntryTable& plugin_in(FrameReader& order) const {
    const PluginFile file = order.plugin();
    return plugins_.at({file.id, file.path});
  }

  void load(const PluginFile& file) {
    try {
      const EntryTable& plugin = plugins_.try_emplace({file.id, file.path}, file).first->second;
      done().number(1).declaration(plugin.declaration());
    } catch (const ContractFault& fault) {
      done().number(0).string(fault.what());
    }
  }

  void detect(FrameReader& order) {
    const EntryTable& plugin = plugin_in(order);
    RelaySink sink(connection_, decoded_);
    const verbatim_verdict verdict = plugin.detect(order.number(), source_->get(), sink.get());
    done().number(verdict);
  }

  void declared_encoding(FrameReader& order) {
    const std::string label = plugin_in(order).declared_encoding(source_->get());
    done().string(label);
  }

  void open(FrameReader& order) {
    owner_ = &plugin_in(order);
    limits_ = {sizeof limits_, order.number(), order.number(), order.number(),
               order.number(), order.number(), order.number(), order.number()};
    decoded_.clear();
    document_ = nullptr;
    RelaySink sink(connection_, decoded_);
    const verbatim_status status = owner_->open(source_->get(), limits_, sink.get(), document_);
    done().number(status);
  }

  void observe(FrameReader& order) {
    RelaySink sink(connection_, decoded_, order.number());
    std::vector<std::vector<verbatim_string>> fields;
    verbatim_request request = read_request(order, fields.emplace_back());
    std::vector<verbatim_request> also(order.count());
    for (verbatim_request& other : also) other = read_request(order, fields.emplace_back());
    request.also = also.data();
    request.also_count = static_cast<std::uint32_t>(also.size());
    request.also_stride = sizeof(verbatim_request);
    const verbatim_status status = owner_->observe(document_, request, sink.get());
    done().number(status);
  }

  void close() {
    owner_->close(document_);
    source_.reset();
    decoded_.clear();
    done();
  }

  Connection connection_;
  std::string order_buffer_;
  std::map<std::pair<std::string, std::string>, EntryTable> plugins_;  // By id and path.
  std::optional<HeldSource> source_;
  const EntryTable* owner_ = nullptr;
  verbatim_limits limits_{};
  DecodedParts decoded_;
  verbatim_document* document_ = nullptr;
};

}  // namespace

void serve(int socket) {
  try {
    Server server(socket);
    while (true) server.serve_one();
  } catch (const std::bad_alloc&) {
    ::_exit(protocol::out_of_memory);
  }
}

}  // namespace verbatim
