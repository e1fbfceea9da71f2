// The C functions of a plugin, wherever they run, and the forms that cross to them. Nothing on this
// side of a sink has been checked; checked_adapter.hpp does that, alike for every kind of boundary.
#pragma once

#include <verbatim/plugin.h>

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "plugins/adapter.hpp"
#include "plugins/entry_table.hpp"

namespace verbatim {

// A document that a plugin has opened. It is closed as this is destroyed.
class OpenDocument {
 public:
  virtual ~OpenDocument() = default;

  virtual verbatim_status observe(const verbatim_request& request, const verbatim_sink& sink) = 0;
};

// As the functions in plugin.h. They throw an Error only if a worker is lost.
class Boundary {
 public:
  virtual ~Boundary() = default;

  [[nodiscard]] virtual const Declaration& declaration() const = 0;
  [[nodiscard]] virtual verbatim_verdict detect(std::size_t detector, const SourceView& source,
                                                const verbatim_sink& sink) const = 0;
  [[nodiscard]] virtual std::string declared_encoding(const SourceView& source) const = 0;
  // Sets `document` if the result is VERBATIM_OK. `source` must outlive it.
  [[nodiscard]] virtual verbatim_status open(const SourceView& source, const Limits& limits,
                                             const verbatim_sink& sink,
                                             std::unique_ptr<OpenDocument>& document) const = 0;
};

// These borrow from their arguments.
verbatim_source to_abi(const SourceView& source);
verbatim_limits to_abi(const Limits& limits);

class AbiRequest {
 public:
  explicit AbiRequest(const Request& request, std::span<const Request> also = {});
  AbiRequest(const AbiRequest&) = delete;
  AbiRequest& operator=(const AbiRequest&) = delete;

  [[nodiscard]] const verbatim_request& get() const { return request_; }

 private:
  verbatim_request convert(const Request& request);

  std::vector<std::vector<verbatim_string>> fields_;  // Of each request.
  std::vector<verbatim_request> also_;
  verbatim_request request_;
};

}  // namespace verbatim
