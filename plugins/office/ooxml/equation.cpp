// Office Math (ECMA-376 22.1). Whether an argument gets a sign and brackets depends on what can be
// seen of it, which is known only at its end. So one walk makes tokens and fills in the opening
// ones late, and they are written afterwards.
#include "office/ooxml/equation.hpp"

#include "office/ooxml/names.hpp"
#include "office/ooxml/term.hpp"
#include "package/walk.hpp"

namespace verbatim::office::ooxml {
namespace {

bool is_set(Element properties, Name name) {
  const Element property = properties.child(name);
  return property && property.flag("m:val").value_or(true);
}

// One that is stated without a value is none.
std::string character(Element properties, Name name, std::string_view otherwise) {
  const Element property = properties.child(name);
  return property ? property.attribute("m:val").value_or("") : std::string(otherwise);
}

// A structure starts with its m:fPr, m:dPr or the like, if it has one. The vocabulary lacks those.
Element properties_of(Element structure) {
  for (const Element child : structure.children()) {
    if (child.name() == Name::text) continue;
    return child.name() == Name::other ? child : Element();
  }
  return {};
}

// In a run or in an m:ctrlPr, a tracked insertion stands around the properties.
Element run_properties_in(Element holder) {
  for (const Element around :
       {holder, holder.child(names["w:ins"]), holder.child(names["w:moveTo"])}) {
    if (const Element properties = around.child(names["w:rPr"])) return properties;
  }
  return {};
}

bool is_deleted(Element control) {
  return control.descendant(names["w:del"]) || control.descendant(names["w:moveFrom"]);
}

bool is_crossed_out(Element box) {
  return std::ranges::any_of(std::array{names["m:strikeH"], names["m:strikeV"],
                                        names["m:strikeBLTR"], names["m:strikeTLBR"]},
                             [&](Name line) { return is_set(box, line); });
}

// What the properties of a structure say of its arguments.
struct Arguments {
  static Arguments of(Element properties) {
    return {character(properties, names["m:type"], "") == "noBar",
            is_set(properties, names["m:subHide"]), is_set(properties, names["m:supHide"]),
            is_set(properties, names["m:degHide"])};
  }

  bool are_stacked = false;  // One above the other with no bar, as in a binomial coefficient.
  bool hides_subscript = false;
  bool hides_superscript = false;
  bool hides_degree = false;
};

class Equation {
 public:
  Equation(Flow& flow, const EquationHost& host) : flow_(flow), host_(host) {}

  void write(Element math) {
    enter(math);
    while (const auto step = walk_.next()) {
      if (step->is_end) {
        leave(step->element);
      } else {
        visit(step->element);
      }
    }
    for (const Token& token : tokens_) write(token);
  }

 private:
  using Form = Term::Form;
  using Role = Term::Role;

  struct Token {
    enum Kind : std::uint8_t { sign, text, other_content, gap, space, line };

    Kind kind;
    Element source = {};
    std::string shown = {};  // Of a sign.
    Look look = {};
    bool is_in_array = false;
  };

  struct Open {
    // What its content inherits
    Look look = {};
    bool is_crossed_out = false;
    bool is_in_array = false;
    // Of a structure
    Name structure = Name::other;
    Arguments arguments = {};
    std::optional<Form> form = {};  // None if it only groups its content.
    std::string separator = {};     // Between its arguments or rows.
    bool has_argument = false;
    // Of an argument that may need brackets
    std::optional<Role> role = {};

    std::size_t opener = 0;  // The token that stands before its content.
    std::string closer = {};
    Term term = {};
  };

  void add(Token::Kind kind) { tokens_.push_back({kind}); }

  // The result lasts until the next call.
  Open& enter(Element element, std::string before = {}, std::string after = {}) {
    const Open& outer = open_.back();
    open_.push_back({.look = outer.look,
                     .is_crossed_out = outer.is_crossed_out,
                     .is_in_array = outer.is_in_array,
                     .opener = tokens_.size(),
                     .closer = std::move(after)});
    tokens_.push_back({Token::sign, element, std::move(before)});
    walk_.enter(element);
    return open_.back();
  }

  void enter_term(Element argument, std::string before, Role role) {
    enter(argument, std::move(before)).role = role;
  }

  void leave(Element element) {
    Open left = std::move(open_.back());
    open_.pop_back();
    std::string& opener = tokens_[left.opener].shown;
    const bool is_degree = element.name() == names["m:deg"];
    if (left.term.is_empty() && (left.role || is_degree)) return opener.clear();
    if (is_degree) open_.back().has_argument = true;
    if (left.role && left.term.needs_brackets(*left.role)) {
      opener += '(';
      left.closer = ")";
    }
    const bool has_signs = !opener.empty() || !left.closer.empty();
    tokens_.push_back({Token::sign, element, std::move(left.closer)});

    if (!left.form) {
      open_.back().term.add(left.term);
    } else if (has_signs || !left.term.is_empty()) {
      open_.back().term.add_structure(*left.form);
    }
    const bool ends_loosely = left.form > Form::closed && left.structure != names["m:d"];
    if (ends_loosely || element.name() == names["m:fName"]) add(Token::gap);
  }

  void visit(Element node) {
    switch (node.name()) {
      case Name::text:
      case names["m:ctrlPr"]:
      case names["w:del"]:
      case names["w:moveFrom"]:
      case names["w:rPr"]:
      case names["w:sdtPr"]:
        return;
      case names["m:r"]:
      case names["w:r"]: {
        const Look look = look_in(node);
        enter(node).look = look;
        return;
      }
      case names["m:t"]:
      case names["w:t"]:
        return add_content(Token::text, node, node.text());
      case names["w:noBreakHyphen"]:
        return add_content(Token::other_content, node, "-");
      case names["w:sym"]:
        return add_content(Token::other_content, node, "?");
      case names["w:endnoteReference"]:
      case names["w:footnoteReference"]:
      case names["w:tab"]:
        return add_content(Token::other_content, node, "");
      case names["w:br"]:
        return add(Token::line);
      case names["m:oMath"]:
        if (open_.back().has_argument) add(Token::line);
        open_.back().has_argument = true;
        enter(node);
        return;
      case names["m:deg"]:
      case names["m:den"]:
      case names["m:e"]:
      case names["m:lim"]:
      case names["m:mr"]:
      case names["m:num"]:
      case names["m:sub"]:
      case names["m:sup"]:
        return visit_argument(node);
      default:
        return visit_structure(node);
    }
  }

  [[nodiscard]] Look look_in(Element holder) const {
    Look look = host_.look_of ? host_.look_of(run_properties_in(holder)) : Look();
    // Letters are italic because they are variables, and not for emphasis.
    look.is_bold = look.is_italic = false;
    look.is_struck |=
        open_.back().is_crossed_out ||
        holder.child(names["a:rPr"]).attribute("strike").value_or("noStrike") != "noStrike";
    return look;
  }

  // `text` is, or stands in for, what it shows.
  void add_content(Token::Kind kind, Element content, std::string_view text) {
    Open& run = open_.back();
    tokens_.push_back({kind, content, {}, run.look, run.is_in_array});
    if (!run.look.is_left_out()) run.term.add_text(text);
  }

  void visit_structure(Element node) {
    const Element properties = properties_of(node);
    const Element control = properties.child(names["m:ctrlPr"]);
    // What remains in a structure that was deleted is plain content.
    const Name structure = is_deleted(control) ? Name::other : node.name();
    const std::optional<Form> form = form_of(structure);
    if (form == Form::open) add(Token::gap);
    if (structure == names["m:phant"] && properties.child(names["m:show"]) &&
        !is_set(properties, names["m:show"])) {
      return add(Token::gap);
    }

    Open& opened = enter(node);
    opened.structure = structure;
    opened.arguments = Arguments::of(properties);
    opened.form = form;
    if (structure == names["m:eqArr"]) opened.is_in_array = true;
    if (structure == names["m:eqArr"] || structure == names["m:m"]) opened.separator = "; ";
    if (structure == names["m:borderBox"]) opened.is_crossed_out |= is_crossed_out(properties);
    if (structure != Name::other && !look_in(control).is_left_out())
      add_drawn_signs(properties, opened);
  }

  static std::optional<Form> form_of(Name structure) {
    switch (structure) {
      case names["m:acc"]:
      case names["m:bar"]:
        return Form::closed;
      case names["m:sSub"]:
        return Form::subscripted;
      case names["m:limLow"]:
      case names["m:limUpp"]:
      case names["m:sSubSup"]:
      case names["m:sSup"]:
        return Form::raised;
      case names["m:eqArr"]:
      case names["m:f"]:
      case names["m:func"]:
      case names["m:m"]:
      case names["m:nary"]:
      case names["m:rad"]:
      case names["m:sPre"]:
        return Form::open;
      default:
        return std::nullopt;
    }
  }

  // Those that the page has as characters.
  void add_drawn_signs(Element properties, Open& opened) {
    std::string& opener = tokens_[opened.opener].shown;
    switch (opened.structure) {
      case names["m:d"]:
        opener = character(properties, names["m:begChr"], "(");
        opened.closer = character(properties, names["m:endChr"], ")");
        opened.separator = character(properties, names["m:sepChr"], "|");
        if (!opener.empty() || !opened.closer.empty()) opened.form = Form::open;
        if (!opener.empty() && !opened.closer.empty()) opened.form = Form::closed;
        return;
      case names["m:nary"]:
        opener = character(properties, names["m:chr"], "∫");
        return;
      case names["m:acc"]:
        opened.closer = character(properties, names["m:chr"], "\u0302");
        return;
      case names["m:bar"]:
        opened.closer = character(properties, names["m:pos"], "") == "top" ? "\u0305" : "\u0332";
        return;
      case names["m:groupChr"]:
        // A brace only groups, but an arrow with words over it is part of the equation.
        if (std::string sign = character(properties, names["m:chr"], ""); is_arrow(sign)) {
          opener = sign + (character(properties, names["m:pos"], "") == "top" ? "_(" : "^(");
          opened.closer = ")";
          opened.form = Form::closed;
        }
        return;
      default:
        return;
    }
  }

  static bool is_arrow(std::string_view sign) {
    return (sign >= "\u2190" && sign <= "\u21FF") || (sign >= "\u27F0" && sign <= "\u27FF");
  }

  void visit_argument(Element argument) {
    const Open& outer = open_.back();
    if (argument.name() == names["m:e"] || argument.name() == names["m:mr"]) {
      return visit_element(argument);
    }
    if (!outer.form) {
      add(Token::gap);
      enter(argument);
      return;
    }
    const Arguments rules = outer.arguments;
    switch (argument.name()) {
      case names["m:num"]:
      case names["m:den"]: {
        const bool is_first = argument.name() == names["m:num"];
        if (!rules.are_stacked) return enter_term(argument, is_first ? "" : "/", Role::operand);
        enter(argument, "", is_first ? "; " : "");
        return;
      }
      case names["m:sub"]:
        if (!rules.hides_subscript) enter_term(argument, "_", Role::script);
        return;
      case names["m:sup"]:
        if (!rules.hides_superscript) enter_term(argument, "^", Role::script);
        return;
      case names["m:lim"]:
        return enter_term(argument, outer.structure == names["m:limUpp"] ? "^" : "_", Role::script);
      default:
        if (!rules.hides_degree) enter(argument, "root(", ", ");
    }
  }

  // The main argument of a structure, one of several, or a row of them.
  void visit_element(Element element) {
    Open& outer = open_.back();
    const bool is_later = std::exchange(outer.has_argument, true);
    switch (outer.structure) {
      case names["m:acc"]:
      case names["m:bar"]:
      case names["m:sSub"]:
      case names["m:sSubSup"]:
      case names["m:sSup"]:
        return enter_term(element, "", Role::base);
      case names["m:rad"]:
        if (!is_later) return enter_term(element, "√", Role::script);
        enter(element, "", ")");
        return;
      case names["m:nary"]:
      case names["m:sPre"]:
        add(Token::space);
        break;
      default:
        if (is_later && outer.separator.empty()) add(Token::gap);
        if (is_later) outer.term.add_text(outer.separator);
    }
    Open& opened = enter(element, is_later ? outer.separator : "");
    if (element.name() == names["m:mr"]) opened.separator = ", ";
  }

  void write(const Token& token) {
    switch (token.kind) {
      case Token::sign:
        return write_sign(token);
      case Token::text:
        // In an array of equations, `&` only aligns.
        return token.source.for_each_stretch([&](Span span, std::string_view text, bool is_own) {
          if (text != "&" || !token.is_in_array) flow_.stretch(span, text, is_own, token.look);
        });
      case Token::other_content:
        if (host_.write) host_.write(token.source, token.look);
        return;
      case Token::gap:
        return flow_.keep_apart();
      case Token::space:
        return flow_.mark(Mark::space);
      case Token::line:
        return flow_.mark(Mark::line);
    }
  }

  // The start of a tag stands for the signs that its element is written with.
  void write_sign(const Token& sign) {
    if (sign.shown.empty()) return;
    const std::uint64_t start = sign.source.span().start;
    flow_.generated({start, start + sign.source.markup().find('>') + 1}, sign.shown);
  }

  Flow& flow_;
  const EquationHost& host_;
  package::Walk walk_;
  std::vector<Open> open_{1};
  std::vector<Token> tokens_;
};

}  // namespace

void write_equation(Flow& flow, Element math, const EquationHost& host) {
  flow.keep_apart();
  Equation(flow, host).write(math);
  flow.keep_apart();
}

}  // namespace verbatim::office::ooxml
