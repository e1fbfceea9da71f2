#include "office/docx/fields.hpp"

#include "markup/ascii.hpp"
#include "office/docx/styles.hpp"
#include "office/ooxml/names.hpp"

namespace verbatim::office::docx {
namespace {

using ooxml::names;

// Takes the next word, or what stands in quotes, where a backslash is doubled.
std::string take_word(std::string_view& rest) {
  rest.remove_prefix(markup::skip_space(rest, 0));
  const bool is_quoted = rest.starts_with('"');
  std::string word;
  std::size_t at = is_quoted ? 1 : 0;
  for (; at < rest.size() && (is_quoted ? rest[at] != '"' : !markup::is_space(rest[at])); ++at) {
    if (rest.substr(at).starts_with("\\\\") || rest.substr(at).starts_with("\\\"")) ++at;
    word += rest[at];
  }
  rest.remove_prefix(std::min(at + 1, rest.size()));
  return word;
}

std::string hyperlink_target(std::string_view arguments) {
  std::string address;
  std::string fragment;
  while (!markup::is_blank(arguments)) {
    const std::string word = take_word(arguments);
    if (word == "\\l") {
      fragment = '#' + take_word(arguments);
    } else if (word == "\\o" || word == "\\t" || word == "\\*") {
      take_word(arguments);
    } else if (address.empty() && (word.size() != 2 || word.front() != '\\')) {
      address = word;
    }
  }
  return address + fragment;
}

}  // namespace

void Fields::read_character(Element character, const Look& look) {
  const std::optional<std::string> type = character.attribute("w:fldCharType");
  if (type == "begin") {
    if (!is_in_instruction()) write_form_value(character.child(names["w:ffData"]), look);
    begin(character.span());
  } else if (type == "separate") {
    start_result();
  } else if (type == "end") {
    end();
  }
}

void Fields::read_instruction(Element text) {
  if (open_.empty() || open_.back().is_in_result) return;
  open_.back().instruction += text.text();
  open_.back().span.end = std::max(open_.back().span.end, text.span().end);
}

void Fields::begin_simple(Element field) {
  begin(field.span());
  open_.back().instruction = field.attribute("w:instr").value_or("");
  start_result();
}

void Fields::begin(Span span) {
  Field field{span};
  if (!open_.empty()) field.link = open_.back().link;
  open_.push_back(std::move(field));
  ++instructions_;
}

void Fields::start_result() {
  if (open_.empty() || std::exchange(open_.back().is_in_result, true)) return;
  --instructions_;
  Field& field = open_.back();
  std::string_view rest = field.instruction;
  const std::string name = markup::to_lower(take_word(rest));
  if (name == "hyperlink") field.link = flow_.link(field.span, hyperlink_target(rest), {});
  if (name == "noteref") field.note_ref = flow_.note_ref();
}

void Fields::end() {
  if (open_.empty()) return;
  if (!open_.back().is_in_result) --instructions_;
  open_.pop_back();
}

void Fields::finish() {
  const auto unclosed = std::ranges::find(open_, false, &Field::is_in_result);
  if (unclosed != open_.end()) {
    flow_.warn("unclosed-field", "a field never ends, so the text after it is left out",
               unclosed->span);
  }
  open_.clear();
  instructions_ = 0;
}

void Fields::apply_to(Look& look) const {
  if (open_.empty()) return;
  if (open_.back().link != 0) look.link = open_.back().link;
  if (open_.back().note_ref != 0) look.note_ref = open_.back().note_ref;
}

// A check box or a drop-down list of a form has no result.
void Fields::write_form_value(Element form, const Look& look) {
  const auto value_of = [](Element control, Name name) {
    return control.child(name) ? control.child(name) : control.child(names["w:default"]);
  };
  if (const Element box = form.child(names["w:checkBox"])) {
    flow_.generated(box.span(), is_on(value_of(box, names["w:checked"])) ? "☒" : "☐", look);
  }
  const Element list = form.child(names["w:ddList"]);
  std::int64_t before = value_of(list, names["w:result"]).integer("w:val").value_or(0);
  for (const Element entry : list.children()) {
    if (entry.name() == names["w:listEntry"] && before-- == 0)
      flow_.attribute(entry, "w:val", look);
  }
}

}  // namespace verbatim::office::docx
