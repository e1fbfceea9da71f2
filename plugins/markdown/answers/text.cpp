#include "markdown/answers/readers.hpp"
#include "markup/meaning/note_links.hpp"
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
    if (node.kind == Kind::link) start_link(node);
    if (node.kind == Kind::image || node.kind == Kind::footnote_reference) rules_.leave_room();
  }

  void strike(bool starts) override {
    if (starts) return rules_.veil(markup::Veil::struck);
    rules_.unveil(markup::Veil::struck);
  }

  void verbatim(Span span) override {
    if (span.start < permalink_end_ || length(span) == 0) return;
    rules_.verbatim(span);
    if (span.end == marker_end_) rules_.generated({span.end, span.end + 1}, "]");
  }
  void replacement(Span span, std::string_view text) override {
    if (span.start >= permalink_end_) rules_.replacement(span, text);
  }
  void mark(plugin::Mark mark) override { rules_.mark(mark); }
  void warn(std::string_view code, std::string_view message, Span span) override {
    runs_.warn(code, message, span);
  }

 private:
  // Many references can share one long target.
  static constexpr std::size_t longest_compared = 256;

  void start_link(const Node& link) {
    const std::string_view destination =
        std::string_view(link.target->destination).substr(0, longest_compared);
    const std::string_view start = slice(source_, link.span).substr(1, 8);
    const std::string_view label = start.substr(0, start.find(']'));
    if (destination.starts_with('#') && markup::is_permalink_sign(label)) {
      permalink_end_ = link.span.end;
    } else if (link.span.start == link_end_ && destination != destination_) {
      rules_.part_links();
    } else if (rules_.ends_in_number() &&
               markup::note_evidence(destination) >= markup::NoteEvidence::likely &&
               std::ranges::all_of(label, markup::is_digit) && markup::is_note_number(label)) {
      // A note's marker keeps its brackets, so that it does not go on with the number.
      rules_.generated({link.span.start, link.span.start + 1}, "[");
      marker_end_ = link.span.start + 1 + label.size();
    } else {
      rules_.leave_room();
    }
    link_end_ = link.span.end;
    destination_ = destination;
  }

  std::string_view source_;
  plugin::Runs& runs_;
  markup::MeaningRules rules_;
  std::size_t permalink_end_ = 0;
  std::size_t marker_end_ = 0;  // Of the number in the last note's marker.
  std::size_t link_end_ = 0;    // These two are of the last link.
  std::string destination_;
};

}  // namespace

std::unique_ptr<Reader> text_reader(std::string_view source, plugin::Runs& runs) {
  return std::make_unique<TextReader>(source, runs);
}

}  // namespace verbatim::markdown
