// What the engine knows of a plugin: plain values, whether it runs in this process or in another.
// Every call throws an Error: a decline, a usage error for a bad argument, or a plugin's fault.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>
#include <verbatim/engine.hpp>

#include "plugins/item_list.hpp"
#include "plugins/parts.hpp"
#include "records/faults.hpp"
#include "source/budget.hpp"
#include "text/canonical_text.hpp"

namespace verbatim {

class Recording;

// As verbatim_source.
struct SourceView {
  std::string_view bytes;
  std::string_view name;
  std::string_view media_type;
  std::uint64_t byte_length = 0;
  bool is_text = false;
  bool is_truncated = false;
  std::span<const verbatim_transcript> transcripts = {};
  // Shared by the copies of this view. By it a worker is known to have the bytes already.
  std::shared_ptr<const void> identity = std::make_shared<char>();
};

struct DetectorVerdict {
  enum class Kind { pass, claim, near_miss };

  Kind kind = Kind::pass;
  std::string reason;
};

struct Request {
  std::string_view selector;
  std::optional<std::string_view> argument = {};
  std::span<const std::string> fields = {};
};

// A warning as an adapter gives it.
struct AdapterWarning {
  std::string code;
  std::string message;
  Extent extent;

  friend bool operator==(const AdapterWarning&, const AdapterWarning&) = default;
};

// What a request for items comes to, when it is one of several.
struct ItemAnswer {
  ItemList list;
  std::optional<Error> refusal = {};  // A decline or a bad argument; the list is then empty.

  // The items, or the refusal thrown.
  ItemList take() && {
    if (refusal) throw Error(*refusal);
    return std::move(list);
  }
};

struct Rendered {
  CanonicalText text;
  std::vector<ItemAnswer> also;  // One for each request, in order.
};

// An adapter's state for one source. What it gives has been checked against the contract.
class Model {
 public:
  virtual ~Model() = default;

  // The text, and the items for some selectors that the plugin lists, in as few passes as it can.
  // A decline of the text is thrown. That of a request costs neither the text nor the others.
  virtual Rendered render(WithMap with_map, std::span<const Request> also,
                          std::vector<AdapterWarning>& warnings) = 0;
  // Only if PluginInfo::has_browser_text. It has a map.
  virtual CanonicalText browser_text() = 0;
  virtual ItemList items(const Request& request, std::vector<AdapterWarning>& warnings) = 0;
  // The bytes of the part of this name, if there is one.
  virtual std::optional<std::string> part(std::string_view name) = 0;

  // Those that have been declared so far, which all extents so far lie in.
  [[nodiscard]] virtual const Parts& parts() const = 0;
};

// May be used from several threads.
class Adapter {
 public:
  virtual ~Adapter() = default;

  [[nodiscard]] virtual const PluginInfo& info() const = 0;
  // `detector` is a position in info().detectors.
  [[nodiscard]] virtual DetectorVerdict detect(std::size_t detector,
                                               const SourceView& source) const = 0;
  // The label of the encoding that undecoded bytes declare, or nothing.
  [[nodiscard]] virtual std::string declared_encoding(const SourceView& source) const = 0;
  // The adapter, the budget and all that `source` points to, must outlive the model.
  [[nodiscard]] virtual std::unique_ptr<Model> open(
      const SourceView& source, const Limits& limits, Budget& budget,
      std::vector<AdapterWarning>& warnings) const = 0;
  // The same for a document within another. Its parts and runs also go into `recording`.
  [[nodiscard]] virtual std::unique_ptr<Model> open_embedded(
      const SourceView& source, const Limits& limits, Budget& budget, Recording& recording,
      std::vector<AdapterWarning>& warnings) const = 0;
};

// Finds the adapter for an embedded document. Null if none but the last resort claims it.
using Claimant = std::function<const Adapter*(const SourceView&)>;

}  // namespace verbatim
