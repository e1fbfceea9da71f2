#include "markdown/answers/readers.hpp"
#include "markup/meaning/rules.hpp"

namespace verbatim::markdown {
namespace {

class TextReader final : public Reader {
 public:
  TextReader(std::string_view source, plugin::Runs& runs)
      : source_(source), runs_(runs), rules_(source, runs) {}

  void open(Element element, Span tag, std::string_view html) override {
    rules_.open(element.tag, element.effect, start_tag(html, tag));
  }
  void close(Element element, Span tag) override {
    rules_.close(element.tag, element.effect, {element.start, tag.end});
  }
  void stray_end_tag(markup::Tag tag) override { rules_.stray_end_tag(tag); }

  void node(const Node& node) override {
    if (node.kind == Kind::list && node.traits.is_ordered)
      rules_.start_list_at(start_of(source_, node));
    if (node.kind == Kind::item) rules_.number_item(marker_of(source_, node));
    if (node.traits.is_task) rules_.check_item(task_box_of(source_, node), node.traits.is_checked);
    if (node.kind == Kind::link && is_permalink(node)) permalink_end_ = node.span.end;
    if (node.kind == Kind::image || node.kind == Kind::footnote_reference) rules_.leave_room();
  }

  void strike(bool starts) override {
    starts ? rules_.veil(markup::Veil::struck) : rules_.unveil(markup::Veil::struck);
  }

  void verbatim(Span span) override {
    if (span.start >= permalink_end_ && length(span) != 0) rules_.verbatim(span);
  }
  void replacement(Span span, std::string_view text) override {
    if (span.start >= permalink_end_) rules_.replacement(span, text);
  }
  void mark(plugin::Mark mark) override { rules_.mark(mark); }
  void warn(std::string_view code, std::string_view message, Span span) override {
    runs_.warn(code, message, span);
  }

 private:
  [[nodiscard]] bool is_permalink(const Node& link) const {
    if (!link.target->destination.starts_with('#')) return false;
    const std::string_view start = slice(source_, link.span).substr(1, 8);
    return markup::is_permalink_sign(start.substr(0, start.find(']')));
  }

  std::string_view source_;
  plugin::Runs& runs_;
  markup::MeaningRules rules_;
  std::size_t permalink_end_ = 0;
};

}  // namespace

std::unique_ptr<Reader> text_reader(std::string_view source, plugin::Runs& runs) {
  return std::make_unique<TextReader>(source, runs);
}

}  // namespace verbatim::markdown
