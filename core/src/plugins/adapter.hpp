// What the engine knows of a plugin: plain values, whether it runs in this process or in another.
// Every call throws an Error: a decline, a usage error for a bad argument, or a plugin's fault.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>
#include <verbatim/engine.hpp>

#include "plugins/item_list.hpp"
#include "text/canonical_text.hpp"

namespace verbatim {

// As verbatim_source.
struct SourceView {
  std::string_view bytes;
  std::string_view name;
  std::string_view media_type;
  std::uint64_t byte_length = 0;
  bool is_text = false;
  bool is_truncated = false;
  // Shared by the copies of this view. By it a worker is known to have the bytes already.
  std::shared_ptr<const void> identity = std::make_shared<char>();
};

struct Verdict {
  enum class Kind { pass, claim, near_miss };

  Kind kind = Kind::pass;
  std::string reason;
};

struct Request {
  std::string_view selector;
  std::optional<std::string_view> argument = {};
  std::span<const std::string> fields = {};
};

// An adapter's state for one source. What it gives has been checked against the contract.
class Model {
 public:
  virtual ~Model() = default;

  virtual CanonicalText text(WithMap with_map, std::vector<Warning>& warnings) = 0;
  virtual ItemList items(const Request& request, std::vector<Warning>& warnings) = 0;
};

// May be used from several threads.
class Adapter {
 public:
  virtual ~Adapter() = default;

  [[nodiscard]] virtual const PluginInfo& info() const = 0;
  // `detector` is a position in info().detectors.
  [[nodiscard]] virtual Verdict detect(std::size_t detector, const SourceView& source) const = 0;
  // The label of the encoding that undecoded bytes declare, or nothing.
  [[nodiscard]] virtual std::string declared_encoding(const SourceView& source) const = 0;
  // The adapter, and all that `source` points to, must outlive the model.
  [[nodiscard]] virtual std::unique_ptr<Model> open(const SourceView& source, const Limits& limits,
                                                    std::vector<Warning>& warnings) const = 0;
};

// The Error for a plugin's fault: "the plugin '<id>' <what>", with the field `plugin`.
Error plugin_error(const std::string& id, std::string code, std::string_view what);

}  // namespace verbatim
