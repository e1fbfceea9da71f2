// Parts and warnings.
#pragma once

#include <cstdint>
#include <string_view>
#include <verbatim/plugin/source.hpp>

namespace verbatim::plugin {

// A part, as verbatim_part describes it.
struct PartSource {
  [[nodiscard]] verbatim_part to_abi() const {
    return {.size = sizeof(verbatim_part),
            .number = number,
            .name = detail::to_abi(name),
            .stored = stored,
            .bytes = detail::to_abi(bytes),
            .encoding = detail::to_abi(encoding),
            .flags = is_lent ? std::uint64_t{VERBATIM_PART_LENT} : 0};
  }

  std::uint32_t number;
  std::string_view name;
  Span stored;
  std::string_view bytes;
  std::string_view encoding = {};  // None if it is not text.
  bool is_lent = false;  // `bytes` last as long as the adapter object, so need not be copied.
};

// A part that the engine knows. The default is the source itself.
struct Part {
  // The position of one of its bytes, and the span of several.
  [[nodiscard]] std::uint64_t at(std::uint64_t offset) const { return start + offset; }
  [[nodiscard]] Span span(Span own) const { return {at(own.start), at(own.end)}; }

  std::uint64_t start = 0;
  // What its spans count: its text as UTF-8, or its bytes if it is not text. Valid for as long as
  // both the adapter object and the bytes that were declared.
  std::string_view content = {};
};

// What every answer can do.
class Output {
 public:
  explicit Output(const verbatim_sink& sink) : sink_(&sink) {}

  // Makes a part known, for this answer and all later ones.
  Part declare(const PartSource& part) {
    const verbatim_part whole = part.to_abi();
    verbatim_string content = whole.bytes;
    detail::stop_unless_ok(sink_->part(sink_, &whole, &content));
    return {VERBATIM_PART_START(part.number), detail::from_abi(content)};
  }

  // From now on spans count from the start of this part, so that code which knows nothing of parts
  // can read one. `enter({})` ends that.
  void enter(const Part& part) { entered_.start = part.start; }

  void warn(std::string_view code, std::string_view message, Span span) {
    sink_->warn(sink_, detail::to_abi(code), detail::to_abi(message), entered_.span(span));
  }

 protected:
  const verbatim_sink* sink_;
  Part entered_;
};

}  // namespace verbatim::plugin
