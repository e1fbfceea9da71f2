// Answering the selector `text`, and those that one pass answers with it.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string_view>
#include <utility>
#include <verbatim/plugin/items.hpp>

namespace verbatim::plugin {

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

// Where a word is drawn, as verbatim_box describes it.
struct Box {
  float x0, y0, x1, y1;
  bool starts_line = false;
  std::uint32_t angle = 0;
  bool is_recognized = false;
  std::int32_t confidence = -1;
};

// Takes the text of a document, and hands it to the engine in batches. No `text` that is given to
// it need outlive the call.
class Runs : public Output {
 public:
  explicit Runs(const verbatim_sink& sink) : Output(sink) {}
  Runs(const verbatim_request& request, const verbatim_sink& sink)
      : Output(sink),
        request_(&request),
        wants_text_(detail::from_abi(request.selector) == "text") {}
  Runs(const Runs&) = delete;
  Runs& operator=(const Runs&) = delete;

  // If not, the pass is made for some items alone: the runs go nowhere, but anchors are counted.
  [[nodiscard]] bool wants_text() const { return wants_text_; }

  // The way to answer a selector that is listed with no function, if this pass is to answer it.
  // Its spans count from the part that is entered now.
  [[nodiscard]] std::optional<Items> items_for(std::string_view selector) const {
    if (request_ == nullptr) return std::nullopt;
    std::optional<Items> items;
    if (detail::from_abi(request_->selector) == selector) items.emplace(*request_, *sink_);
    const char* next = reinterpret_cast<const char*>(request_->also);
    for (std::uint32_t i = 0; i < request_->also_count; ++i, next += request_->also_stride) {
      const auto& also = *reinterpret_cast<const verbatim_request*>(next);
      if (detail::from_abi(also.selector) == selector) items.emplace(also, *sink_, i);
    }
    if (items) items->enter(entered_);
    return items;
  }

  void verbatim(Span span) { push({entered_.span(span), nullptr, 0, VERBATIM_RUN_VERBATIM}); }
  void replacement(Span span, std::string_view text) {
    push_with(VERBATIM_RUN_REPLACEMENT, span, text);
  }
  // Each character of `text` stands for an equal share of `span`.
  void recoded(Span span, std::string_view text) { push_with(VERBATIM_RUN_RECODED, span, text); }
  // Text with no bytes of its own, and the markup that causes it.
  void generated(Span cause, std::string_view text) {
    push_with(VERBATIM_RUN_GENERATED, cause, text);
  }

  void mark(Mark mark) { push({{}, nullptr, 0, static_cast<std::uint32_t>(mark)}); }
  void page(std::uint64_t start) {
    push({entered_.span({start, start}), nullptr, 0, VERBATIM_RUN_PAGE});
  }
  // Names the place of what follows, such as "footnote 3". An empty name ends that.
  void place(std::string_view name) { push_with(VERBATIM_RUN_PLACE, {}, name); }
  // Says whether what follows is seen only on asking, as a hidden sheet is. At first nothing is.
  void hidden(bool is_hidden) {
    if (is_hidden == is_hidden_) return;
    is_hidden_ = is_hidden;
    push({{}, nullptr, 0, is_hidden ? VERBATIM_RUN_HIDDEN_START : VERBATIM_RUN_HIDDEN_END});
  }
  // Says where the word that follows is drawn.
  void box(const Box& box) {
    verbatim_box whole{box.x0, box.y0, box.x1, box.y1, 0, box.angle, box.confidence};
    if (box.starts_line) whole.flags |= VERBATIM_BOX_STARTS_LINE;
    if (box.is_recognized) whole.flags |= VERBATIM_BOX_RECOGNIZED;
    push_with(VERBATIM_RUN_BOX, {}, {reinterpret_cast<const char*>(&whole), sizeof whole});
  }
  // Returns the number by which an item can name this point.
  std::uint64_t anchor() {
    push({{}, nullptr, 0, VERBATIM_RUN_ANCHOR});
    return anchors_++;
  }

  // Has the engine read a part as a document of its own, whose text then stands here. `name` and
  // `media_type` are hints for detection. It needs Identity::embeds.
  void embed(const PartSource& part, std::string_view name, std::string_view media_type = {}) {
    if (!wants_text_) return;
    flush();
    const verbatim_part whole = part.to_abi();
    const verbatim_embedded embedded{sizeof embedded, &whole, detail::to_abi(name),
                                     detail::to_abi(media_type)};
    detail::stop_unless_ok(sink_->embed(sink_, &embedded));
  }

  void flush() {
    copied_ = 0;
    const std::size_t count = std::exchange(count_, 0);
    if (!wants_text_) return;
    detail::stop_unless_ok(sink_->runs(sink_, batch_.data(), count, sizeof(verbatim_run)));
  }

 private:
  void push_with(std::uint32_t kind, Span span, std::string_view text) {
    if (text.size() > UINT32_MAX) throw std::length_error("a replacement is longer than 4 GiB");
    const auto size = static_cast<std::uint32_t>(text.size());
    if (size > copies_.size() - copied_) {
      push({entered_.span(span), text.data(), size, kind});
      flush();
      return;
    }
    char* copy = copies_.data() + copied_;
    copied_ += text.copy(copy, size);
    push({entered_.span(span), copy, size, kind});
  }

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

  const verbatim_request* request_ = nullptr;
  bool wants_text_ = true;
  std::size_t count_ = 0;
  std::size_t copied_ = 0;
  std::uint64_t anchors_ = 0;
  bool is_hidden_ = false;
  std::array<verbatim_run, 256> batch_;
  std::array<char, 1024> copies_;
};

}  // namespace verbatim::plugin
