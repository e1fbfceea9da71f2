#include "office/ooxml/equation.hpp"

#include "markup/ascii.hpp"
#include "markup/utf8.hpp"
#include "office/ooxml/names.hpp"
#include "package/walk.hpp"

namespace verbatim::office::ooxml {
namespace {

bool is_content(Element node) {
  const Name name = node.name();
  return name != Name::text && name != names["m:ctrlPr"] && name != names["m:argPr"];
}

bool is_empty(Element argument) {
  for (const Element child : argument.children()) {
    if (is_content(child)) return false;
  }
  return true;
}

enum class Role { operand, script, base };

// Whether an argument reads as one thing without brackets.
bool is_one_term(Element argument, Role role) {
  std::string text;
  std::size_t structures = 0;
  Name structure = Name::other;
  for (const Element child : argument.children()) {
    if (child.name() == names["m:r"]) {
      text += child.child(names["m:t"]).text();
    } else if (is_content(child)) {
      ++structures;
      structure = child.name();
    }
  }
  if (structures != 0) {
    return structures == 1 && text.empty() &&
           (structure == names["m:d"] || structure == names["m:acc"] ||
            (structure == names["m:sSub"] && role != Role::script) ||
            (structure == names["m:sSup"] && role == Role::operand));
  }
  std::string_view rest = text;
  if (rest.empty() || markup::first_character(rest).size == rest.size()) return true;
  // A script is often put on the last letter or bracket of what it belongs to.
  if (role == Role::base) {
    return rest.ends_with(')') || std::ranges::all_of(rest, markup::is_alphanumeric);
  }
  if (role == Role::script && rest.starts_with('-')) rest.remove_prefix(1);
  return rest.find_first_not_of("0123456789.") == std::string_view::npos;
}

class Equation {
 public:
  explicit Equation(Flow& flow) : flow_(flow) {}

  void write(Element math) {
    enter(math, {}, {});
    while (const auto step = walk_.next()) {
      step->is_end ? leave(step->element) : visit(step->element);
    }
  }

 private:
  struct Open {
    std::string after;
    std::string separator = {};  // Between its arguments or rows.
    Element properties = {};
    bool has_argument = false;
  };

  static std::string setting(Element properties, Name name, std::string_view otherwise) {
    return properties.child(name).attribute("m:val").value_or(std::string(otherwise));
  }

  // The start of a tag stands for the signs that its element is written with.
  void sign(Element cause, std::string_view text) {
    const std::uint64_t start = cause.span().start;
    if (!text.empty()) flow_.generated({start, start + cause.markup().find('>') + 1}, text);
  }

  void enter(Element element, std::string_view before, Open open) {
    sign(element, before);
    open_.push_back(std::move(open));
    walk_.enter(element);
  }

  void enter_term(Element argument, const std::string& before, Role role) {
    if (is_empty(argument)) return;
    const bool is_bare = is_one_term(argument, role);
    enter(argument, is_bare ? before : before + '(', {is_bare ? "" : ")"});
  }

  void leave(Element element) {
    sign(element, open_.back().after);
    open_.pop_back();
    switch (element.name()) {
      case names["m:f"]:
      case names["m:sSub"]:
      case names["m:sSup"]:
      case names["m:sSubSup"]:
      case names["m:rad"]:
      case names["m:limLow"]:
      case names["m:limUpp"]:
      case names["m:fName"]:
        return flow_.keep_apart();
      case names["m:eqArr"]:
        --arrays_;
        return;
      default:
        return;
    }
  }

  void visit(Element node) {
    switch (node.name()) {
      case Name::text:
      case names["w:del"]:
      case names["w:moveFrom"]:
      case names["w:rPr"]:
      case names["m:ctrlPr"]:
        return;
      case names["m:t"]:
      case names["w:t"]:
        return write_text(node);
      case names["w:br"]:
        return flow_.mark(Mark::line);
      case names["m:oMath"]:
        if (std::exchange(open_.back().has_argument, true)) flow_.mark(Mark::line);
        return enter(node, {}, {});
      case names["m:num"]:
        return is_stack() ? enter(node, {}, {"; "}) : enter_term(node, "", Role::operand);
      case names["m:den"]:
        return is_stack() ? enter(node, {}, {}) : enter_term(node, "/", Role::operand);
      case names["m:sub"]:
        return enter_term(node, "_", Role::script);
      case names["m:sup"]:
        return enter_term(node, "^", Role::script);
      case names["m:lim"]:
        return enter_term(node, walk_.parent().name() == names["m:limUpp"] ? "^" : "_",
                          Role::script);
      case names["m:deg"]:
        if (is_empty(node)) return;
        open_.back().has_argument = true;
        return enter(node, "root(", {", "});
      case names["m:e"]:
        return visit_argument(node);
      case names["m:mr"]:
        separate(node);
        return enter(node, {}, {"", ", "});
      default:
        return visit_structure(node);
    }
  }

  void visit_structure(Element node) {
    switch (node.name()) {
      case names["m:f"]:
        flow_.keep_apart();
        return enter(node, {}, {.after = {}, .properties = node.child(names["m:fPr"])});
      case names["m:d"]: {
        const Element properties = node.child(names["m:dPr"]);
        return enter(node, setting(properties, names["m:begChr"], "("),
                     {setting(properties, names["m:endChr"], ")"),
                      setting(properties, names["m:sepChr"], "|")});
      }
      case names["m:nary"]:
        return enter(node, setting(node.child(names["m:naryPr"]), names["m:chr"], "∫"), {});
      case names["m:acc"]:
        return enter(node, {}, {setting(node.child(names["m:accPr"]), names["m:chr"], "\u0302")});
      case names["m:bar"]:
        return enter(node, {}, {"\u0305"});
      case names["m:eqArr"]:
        ++arrays_;
        [[fallthrough]];
      case names["m:m"]:
        return enter(node, {}, {"", "; "});
      case names["m:phant"]:
        if (!node.child(names["m:phantPr"]).child(names["m:show"]).flag("m:val").value_or(true)) {
          return;
        }
        return enter(node, {}, {});
      case names["m:func"]:
      case names["m:rad"]:
      case names["m:sPre"]:
        flow_.keep_apart();
        [[fallthrough]];
      default:
        return enter(node, {}, {});
    }
  }

  void visit_argument(Element argument) {
    switch (walk_.parent().name()) {
      case names["m:sSub"]:
      case names["m:sSup"]:
      case names["m:sSubSup"]:
      case names["m:bar"]:
        return enter_term(argument, "", Role::base);
      case names["m:rad"]:
        if (open_.back().has_argument) return enter(argument, {}, {")"});
        return enter_term(argument, "√", Role::script);
      case names["m:nary"]:
      case names["m:sPre"]:
        flow_.mark(Mark::space);
        return enter(argument, {}, {});
      default:
        separate(argument);
        return enter(argument, {}, {});
    }
  }

  void separate(Element next) {
    if (std::exchange(open_.back().has_argument, true)) sign(next, open_.back().separator);
  }

  // One thing above another with no bar, as in a binomial coefficient.
  [[nodiscard]] bool is_stack() const {
    return setting(open_.back().properties, names["m:type"], "") == "noBar";
  }

  // In an array of equations, `&` only aligns.
  void write_text(Element text) {
    text.for_each_stretch([&](Span span, std::string_view stretch, bool is_verbatim) {
      if (stretch != "&" || arrays_ == 0) flow_.stretch(span, stretch, is_verbatim);
    });
  }

  Flow& flow_;
  package::Walk walk_;
  std::vector<Open> open_;
  std::size_t arrays_ = 0;
};

}  // namespace

void write_equation(Flow& flow, Element math) {
  flow.keep_apart();
  Equation(flow).write(math);
  flow.keep_apart();
}

}  // namespace verbatim::office::ooxml
