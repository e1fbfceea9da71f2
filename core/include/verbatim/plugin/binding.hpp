// From an adapter class to the tables and functions of plugin.h.
#pragma once

#include <array>
#include <cstddef>
#include <exception>
#include <string_view>
#include <verbatim/plugin/content.hpp>
#include <verbatim/plugin/declaration.hpp>

namespace verbatim::plugin {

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

template <class Adapter>
concept HasContent = requires(Adapter& adapter, Content& content) { adapter.content(content); };
template <class Adapter>
concept HasRuns = requires(Adapter& adapter, Runs& runs) { adapter.text(runs); };
template <class Adapter>
concept HasBrowserText = requires(Adapter& adapter, Runs& runs) { adapter.browser_text(runs); };
template <class Adapter>
concept HasScans = requires(Adapter& adapter, Items& items) { adapter.scans(items); };

// All of a descriptor but the functions that read a document.
template <class Adapter>
struct Front {
  static constexpr bool has_text = HasContent<Adapter> || HasRuns<Adapter>;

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
      const std::uint64_t flags = selector.answer ? 0 : VERBATIM_SELECTOR_WITH_TEXT;
      *row++ = {to_abi(selector.name), to_abi(selector.help), to_abi(selector.argument.name),
                selector.argument.use, flags};
    }
    return table;
  }();

  static constexpr verbatim_plugin descriptor(std::string_view reader) {
    std::uint64_t flags = 0;
    if (Adapter::identity.reading_order || HasContent<Adapter>) {
      flags |= VERBATIM_PLUGIN_READING_ORDER;
    }
    if (HasBrowserText<Adapter>) flags |= VERBATIM_PLUGIN_BROWSER_TEXT;
    if (HasScans<Adapter>) flags |= VERBATIM_PLUGIN_SCANS;
    if (Adapter::identity.is_costly) flags |= VERBATIM_PLUGIN_COSTLY;
    if (Adapter::identity.embeds) flags |= VERBATIM_PLUGIN_EMBEDS | VERBATIM_PLUGIN_READING_ORDER;
    if (Adapter::identity.any_encoding) flags |= VERBATIM_PLUGIN_ANY_ENCODING;
    return {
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
        .open = nullptr,
        .observe = nullptr,
        .close = nullptr,
        .declared_encoding = &declared_encoding,
        .get_extension = nullptr,
        .flags = flags,
        .reader = to_abi(reader),
        .next = nullptr,
    };
  }
};

// The C functions for one adapter class.
template <class Adapter>
struct Binding {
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
      Items items(*request, *sink);
      for (const Selector<Adapter>& selector : Adapter::selectors) {
        if (selector.name == items.selector() && selector.answer) {
          return selector.answer(adapter, items);
        }
      }
      if constexpr (HasScans<Adapter>) {
        if (items.selector() == "scans") return adapter.scans(items);
        if (items.selector() == "transcribe") return adapter.transcribe(items);
      }
      if constexpr (HasBrowserText<Adapter>) {
        if (items.selector() == "browser-text") {
          Runs runs(*sink);
          adapter.browser_text(runs);
          return runs.flush();
        }
      }
      if constexpr (HasContent<Adapter>) {
        Content content(*request, *sink);
        adapter.content(content);
        content.finish();
      } else if constexpr (HasRuns<Adapter>) {
        Runs runs(*request, *sink);
        adapter.text(runs);
        runs.flush();
      }
    });
  }

  static void close(verbatim_document* document) noexcept {
    delete reinterpret_cast<Adapter*>(document);
  }

  static constexpr verbatim_plugin descriptor = [] {
    verbatim_plugin whole = Front<Adapter>::descriptor({});
    whole.open = &open;
    whole.observe = &observe;
    whole.close = &close;
    return whole;
  }();
};

// Descriptors, each of which points to the next.
template <std::size_t Count>
class Chain {
 public:
  explicit Chain(const std::array<verbatim_plugin, Count>& descriptors)
      : descriptors_(descriptors) {
    for (std::size_t i = 1; i < Count; ++i) descriptors_[i - 1].next = &descriptors_[i];
  }
  Chain(const Chain&) = delete;
  Chain& operator=(const Chain&) = delete;

  [[nodiscard]] const verbatim_plugin* first() const { return descriptors_.data(); }

 private:
  std::array<verbatim_plugin, Count> descriptors_;
};

// What the entry point of a library returns.
template <class... Adapters>
struct Library {
  static const verbatim_plugin* whole() {
    static const Chain chain(std::array{Binding<Adapters>::descriptor...});
    return chain.first();
  }

  static const verbatim_plugin* front(std::string_view reader) {
    static const Chain chain(std::array{Front<Adapters>::descriptor(reader)...});
    return chain.first();
  }
};

template <class... Adapters>
struct Library<Formats<Adapters...>> : Library<Adapters...> {};

}  // namespace detail
}  // namespace verbatim::plugin
