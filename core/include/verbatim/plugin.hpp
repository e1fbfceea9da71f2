// Writing an adapter in C++20. Header only; plugin.h has the rules that apply here too.
//
// An adapter is a class with one object for each open source:
//
//     class Notes {
//      public:
//       Notes(const Source& source, const Limits& limits);
//       void text(Runs& runs);                                        // optional
//       void headings(Items& items);
//       static std::string_view declared_encoding(const Source& raw); // optional
//
//       static constexpr Identity identity{.id = "notes", ...};
//       static constexpr std::array detectors{Detector{"name", 650, &by_name}};
//       static constexpr std::array selectors{Selector<Notes>{"heading", &Notes::headings}};
//     };
//     VERBATIM_PLUGIN(Notes)
//
// Throw Decline or BadArgument to answer that way. No exception leaves the plugin. A push throws
// when the engine says stop, so do not swallow what `catch (...)` catches.
#ifndef VERBATIM_PLUGIN_HPP
#define VERBATIM_PLUGIN_HPP

#include <verbatim/plugin.h>

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

namespace verbatim::plugin {

using Span = verbatim_span;
using Limits = verbatim_limits;

namespace detail {

constexpr verbatim_string to_abi(std::string_view text) { return {text.data(), text.size()}; }
constexpr std::string_view from_abi(verbatim_string text) { return {text.data, text.size}; }

// Unwinds the adapter when the sink says stop. Not a std::exception, so that it is hard to swallow.
struct Stop {};

inline void stop_unless_ok(verbatim_status status) {
  if (status != VERBATIM_OK) throw Stop{};
}

}  // namespace detail

// The views stay valid for the life of the adapter object.
struct Source {
  explicit Source(const verbatim_source& source)
      : bytes(detail::from_abi(source.bytes)),
        name(detail::from_abi(source.name)),
        media_type(detail::from_abi(source.media_type)),
        byte_length(source.byte_length),
        is_text((source.flags & VERBATIM_SOURCE_TEXT) != 0),
        is_truncated((source.flags & VERBATIM_SOURCE_TRUNCATED) != 0) {}

  // The extension of the file name, or of a URL's path, in lower case: ".txt", or "" for none.
  [[nodiscard]] std::string extension() const {
    std::string_view path = name;
    if (const std::size_t scheme = path.find("://"); scheme != std::string_view::npos) {
      path = path.substr(0, path.find_first_of("?#", scheme));
      path.remove_prefix(std::min(path.find('/', scheme + 3), path.size()));
    }
    path.remove_prefix(path.rfind('/') + 1);
    const std::size_t dot = path.rfind('.');
    std::string result(dot == std::string_view::npos || dot == 0 ? "" : path.substr(dot));
    for (char& c : result) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return result;
  }

  std::string_view bytes;
  std::string_view name;
  std::string_view media_type;
  std::uint64_t byte_length;
  bool is_text;
  bool is_truncated;
};

class Decline : public std::runtime_error {
 public:
  // `code` and `limit` are string literals; plugin.h lists them.
  Decline(const char* code, const std::string& message, const char* limit = "")
      : std::runtime_error(message), code_(code), limit_(limit) {}

  static Decline over_limit(const char* limit, const std::string& message) {
    return {"limit-exceeded", message, limit};
  }

  [[nodiscard]] const char* code() const { return code_; }
  [[nodiscard]] const char* limit() const { return limit_; }

 private:
  const char* code_;
  const char* limit_;
};

// The selector's argument makes no sense, whatever the source.
class BadArgument : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

enum class Mark : std::uint32_t {
  space = VERBATIM_RUN_SPACE,
  line = VERBATIM_RUN_LINE,
  hard_line = VERBATIM_RUN_HARD_LINE,
  paragraph = VERBATIM_RUN_PARAGRAPH,
  cell = VERBATIM_RUN_CELL,
  row = VERBATIM_RUN_ROW,
  table_edge = VERBATIM_RUN_TABLE_EDGE,
  preformatted_start = VERBATIM_RUN_PREFORMATTED_START,
  preformatted_end = VERBATIM_RUN_PREFORMATTED_END,
};

// Takes the text of a document, and hands it to the engine in batches.
class Runs {
 public:
  explicit Runs(const verbatim_sink& sink) : sink_(&sink) {}
  Runs(const Runs&) = delete;
  Runs& operator=(const Runs&) = delete;

  void verbatim(Span span) { push({span, nullptr, 0, VERBATIM_RUN_VERBATIM}); }
  void mark(Mark mark) { push({{}, nullptr, 0, static_cast<std::uint32_t>(mark)}); }
  void page(std::uint64_t start) { push({{start, start}, nullptr, 0, VERBATIM_RUN_PAGE}); }

  // `text` need not outlive the call.
  void replacement(Span span, std::string_view text) {
    if (text.size() > UINT32_MAX) throw std::length_error("a replacement is longer than 4 GiB");
    const auto size = static_cast<std::uint32_t>(text.size());
    if (size > copies_.size() - copied_) {
      push({span, text.data(), size, VERBATIM_RUN_REPLACEMENT});
      flush();
      return;
    }
    char* copy = copies_.data() + copied_;
    copied_ += text.copy(copy, size);
    push({span, copy, size, VERBATIM_RUN_REPLACEMENT});
  }

  void warn(std::string_view code, std::string_view message, Span span) {
    sink_->warn(sink_, detail::to_abi(code), detail::to_abi(message), span);
  }

  void flush() {
    copied_ = 0;
    detail::stop_unless_ok(
        sink_->runs(sink_, batch_.data(), std::exchange(count_, 0), sizeof(verbatim_run)));
  }

 private:
  void push(const verbatim_run& run) {
    // Member by member: a copy of the whole would wait for the stores that have just built it.
    verbatim_run& slot = batch_[count_++];
    slot.span.start = run.span.start;
    slot.span.end = run.span.end;
    slot.text = run.text;
    slot.text_size = run.text_size;
    slot.kind = run.kind;
    if (count_ == batch_.size()) flush();
  }

  const verbatim_sink* sink_;
  std::size_t count_ = 0;
  std::size_t copied_ = 0;
  std::array<verbatim_run, 256> batch_;
  std::array<char, 1024> copies_;
};

// A named value of an item. It borrows its strings until the item is pushed.
struct Field : verbatim_field {
  Field() : verbatim_field{} {}
  Field(std::string_view key, std::nullptr_t) : Field(key, VERBATIM_FIELD_NULL, {}) {}
  Field(std::string_view key, double real) : Field(key, VERBATIM_FIELD_REAL, {.real = real}) {}
  Field(std::string_view key, Span span) : Field(key, VERBATIM_FIELD_SPAN, {.span = span}) {}
  Field(std::string_view key, std::optional<Span> span)
      : Field(span ? Field(key, *span) : Field(key, nullptr)) {}
  Field(std::string_view key, std::string_view text)
      : Field(key, VERBATIM_FIELD_STRING, {.string = detail::to_abi(text)}) {}
  template <std::integral Number>
  Field(std::string_view key, Number number)
      : Field(key, std::is_same_v<Number, bool> ? VERBATIM_FIELD_BOOLEAN : VERBATIM_FIELD_INTEGER,
              {.integer = static_cast<std::int64_t>(number)}) {}

 private:
  Field(std::string_view key, std::uint64_t tag, decltype(value) content)
      : verbatim_field{detail::to_abi(key), tag, content} {}
};

struct Item {
  std::string_view kind;
  std::optional<Span> span = {};  // None if it stands nowhere in the source.
  bool is_container = false;      // See VERBATIM_ITEM_CONTAINER.
};

// One request for items, and the way to answer it.
class Items {
 public:
  Items(const verbatim_request& request, const verbatim_sink& sink)
      : request_(&request), sink_(&sink) {}

  [[nodiscard]] std::optional<std::string_view> argument() const {
    if (request_->has_argument == 0) return std::nullopt;
    return detail::from_abi(request_->argument);
  }

  // Whether the user asked for this field by name.
  [[nodiscard]] bool asks_for(std::string_view field) const {
    return std::any_of(request_->fields, request_->fields + request_->field_count,
                       [&](verbatim_string name) { return detail::from_abi(name) == field; });
  }

  // Whether a usual field is worth computing.
  [[nodiscard]] bool wants(std::string_view field) const {
    return request_->field_count == 0 || asks_for(field);
  }

  void push(const Item& item, std::span<const Field> fields = {}) {
    std::uint32_t flags = 0;
    if (!item.span) flags |= VERBATIM_ITEM_NO_SPAN;
    if (item.is_container) flags |= VERBATIM_ITEM_CONTAINER;
    const verbatim_item whole{sizeof whole,
                              flags,
                              detail::to_abi(item.kind),
                              item.span.value_or(Span{}),
                              fields.data(),
                              static_cast<std::uint32_t>(fields.size()),
                              sizeof(Field)};
    detail::stop_unless_ok(sink_->item(sink_, &whole));
  }

  void push(const Item& item, std::initializer_list<Field> fields) {
    push(item, std::span(fields.begin(), fields.size()));
  }

  void warn(std::string_view code, std::string_view message, Span span) {
    sink_->warn(sink_, detail::to_abi(code), detail::to_abi(message), span);
  }

 private:
  const verbatim_request* request_;
  const verbatim_sink* sink_;
};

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
  constexpr Method(void (Adapter::*function)(Items&)) : changing_(function) {}
  constexpr Method(void (Adapter::*function)(Items&) const) : constant_(function) {}

  void operator()(Adapter& adapter, Items& items) const {
    changing_ != nullptr ? (adapter.*changing_)(items) : (adapter.*constant_)(items);
  }

 private:
  void (Adapter::*changing_)(Items&) = nullptr;
  void (Adapter::*constant_)(Items&) const = nullptr;
};

template <class Adapter>
struct Selector {
  std::string_view name;
  Method<Adapter> answer;
  std::string_view help = {};
  Argument argument = {};
};

namespace detail {

template <class Call>
verbatim_status guarded(const verbatim_sink& sink, Call call) noexcept {
  try {
    call();
    return VERBATIM_OK;
  } catch (const Stop&) {
    return VERBATIM_STOPPED;
  } catch (const Decline& decline) {
    sink.decline(&sink, to_abi(decline.code()), to_abi(decline.what()), to_abi(decline.limit()));
    return VERBATIM_DECLINED;
  } catch (const BadArgument& error) {
    sink.explain(&sink, to_abi(error.what()));
    return VERBATIM_BAD_ARGUMENT;
  } catch (const std::exception& error) {
    sink.explain(&sink, to_abi(error.what()));
  } catch (...) {
    sink.explain(&sink, to_abi("an exception of unknown type"));
  }
  return VERBATIM_FAILED;
}

inline verbatim_verdict detect(const void* detector, const verbatim_source* source,
                               const verbatim_sink* sink) noexcept {
  verbatim_verdict result = VERBATIM_DETECTOR_FAILED;
  guarded(*sink, [&] {
    const Verdict verdict = static_cast<const Detector*>(detector)->detect(Source(*source));
    sink->explain(sink, to_abi(verdict.reason));
    result = verdict.value;
  });
  return result;
}

// The C functions and tables for one adapter class.
template <class Adapter>
struct Binding {
  static constexpr bool has_text = requires(Adapter adapter, Runs runs) { adapter.text(runs); };

  static verbatim_status open(const verbatim_host* /*host*/, const verbatim_source* source,
                              const verbatim_limits* limits, const verbatim_sink* sink,
                              verbatim_document** document) noexcept {
    return guarded(*sink, [&] {
      *document = reinterpret_cast<verbatim_document*>(new Adapter(Source(*source), *limits));
    });
  }

  static verbatim_status observe(verbatim_document* document, const verbatim_request* request,
                                 const verbatim_sink* sink) noexcept {
    return guarded(*sink, [&] {
      Adapter& adapter = *reinterpret_cast<Adapter*>(document);
      for (const Selector<Adapter>& selector : Adapter::selectors) {
        if (selector.name != from_abi(request->selector)) continue;
        Items items(*request, *sink);
        selector.answer(adapter, items);
        return;
      }
      if constexpr (has_text) {
        Runs runs(*sink);
        adapter.text(runs);
        runs.flush();
      }
    });
  }

  static void close(verbatim_document* document) noexcept {
    delete reinterpret_cast<Adapter*>(document);
  }

  static verbatim_string declared_encoding(const verbatim_source* source) noexcept try {
    if constexpr (requires(Source raw) { Adapter::declared_encoding(raw); }) {
      return to_abi(Adapter::declared_encoding(Source(*source)));
    }
    return {};
  } catch (...) {
    return {};
  }

  static constexpr auto detectors = [] {
    std::array<verbatim_detector, Adapter::detectors.size()> table{};
    auto row = table.begin();
    for (const Detector& detector : Adapter::detectors) {
      const std::uint32_t flags = detector.accepts_binary ? VERBATIM_DETECTOR_ACCEPTS_BINARY : 0;
      *row++ = {to_abi(detector.name), detector.priority, flags, &detect, &detector};
    }
    return table;
  }();

  static constexpr auto selectors = [] {
    std::array<verbatim_selector, Adapter::selectors.size() + (has_text ? 1 : 0)> table{};
    auto row = table.begin();
    if constexpr (has_text) (row++)->name = to_abi("text");
    for (const Selector<Adapter>& selector : Adapter::selectors) {
      *row++ = {to_abi(selector.name), to_abi(selector.help), to_abi(selector.argument.name),
                selector.argument.use};
    }
    return table;
  }();

  static constexpr verbatim_plugin descriptor{
      .size = sizeof(verbatim_plugin),
      .abi_version = VERBATIM_ABI_VERSION,
      .id = to_abi(Adapter::identity.id),
      .version = to_abi(Adapter::identity.version),
      .text_profile = to_abi(Adapter::identity.text_profile),
      .media_type = to_abi(Adapter::identity.media_type),
      .representation_type = to_abi(Adapter::identity.representation_type),
      .selector_prefix = to_abi(Adapter::identity.selector_prefix),
      .detectors = detectors.data(),
      .detector_count = detectors.size(),
      .detector_stride = sizeof(verbatim_detector),
      .selectors = selectors.data(),
      .selector_count = selectors.size(),
      .selector_stride = sizeof(verbatim_selector),
      .open = &open,
      .observe = &observe,
      .close = &close,
      .declared_encoding = &declared_encoding,
      .get_extension = nullptr,
  };
};

}  // namespace detail
}  // namespace verbatim::plugin

// Defines the plugin's entry point. Use it once, outside any namespace.
#define VERBATIM_PLUGIN(Adapter)                                                \
  const verbatim_plugin* verbatim_plugin_entry(uint32_t /*host_abi_version*/) { \
    return &::verbatim::plugin::detail::Binding<Adapter>::descriptor;           \
  }

#endif
