// What an adapter class says of itself.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <verbatim/plugin/items.hpp>

namespace verbatim::plugin {

struct Verdict {
  static Verdict claim() { return {VERBATIM_CLAIM, {}}; }
  static Verdict pass(std::string why) { return {VERBATIM_PASS, std::move(why)}; }
  static Verdict near_miss(std::string why) { return {VERBATIM_NEAR_MISS, std::move(why)}; }

  verbatim_verdict value;
  std::string reason;
};

struct Identity {
  std::string_view id;
  std::string_view version;
  std::string_view text_profile = {};
  std::string_view media_type;
  std::string_view representation_type;
  std::string_view selector_prefix = {};
  bool reading_order = false;  // See VERBATIM_PLUGIN_READING_ORDER. Using Content implies it.
  bool is_costly = false;      // See VERBATIM_PLUGIN_COSTLY.
  bool embeds = false;         // It may call Runs::embed, and then has a reading order.
  bool any_encoding = false;   // See VERBATIM_PLUGIN_ANY_ENCODING.
};

struct Detector {
  std::string_view name;
  std::int32_t priority;
  Verdict (*detect)(const Source&);
  bool accepts_binary = false;
};

struct Argument {
  static constexpr Argument optional(std::string_view name) {
    return {name, VERBATIM_ARGUMENT_OPTIONAL};
  }
  static constexpr Argument required(std::string_view name) {
    return {name, VERBATIM_ARGUMENT_REQUIRED};
  }

  std::string_view name = {};
  std::uint64_t use = VERBATIM_ARGUMENT_NONE;
};

// A member function that answers a selector. It may be const.
template <class Adapter>
class Method {
 public:
  constexpr Method() = default;
  constexpr Method(void (Adapter::*function)(Items&)) : changing_(function), is_set_(true) {}
  constexpr Method(void (Adapter::*function)(Items&) const) : constant_(function), is_set_(true) {}

  constexpr explicit operator bool() const { return is_set_; }

  void operator()(Adapter& adapter, Items& items) const {
    changing_ != nullptr ? (adapter.*changing_)(items) : (adapter.*constant_)(items);
  }

 private:
  void (Adapter::*changing_)(Items&) = nullptr;
  void (Adapter::*constant_)(Items&) const = nullptr;
  bool is_set_ = false;  // Under a sanitizer, GCC cannot compare those with null at compile time.
};

template <class Adapter>
struct Selector {
  std::string_view name;
  Method<Adapter> answer = {};  // None if the pass that gives the text answers it.
  std::string_view help = {};
  Argument argument = {};
};

// Several adapter classes in one library. VERBATIM_PLUGIN takes an alias of this in place of one.
template <class... Adapters>
struct Formats {};

}  // namespace verbatim::plugin
