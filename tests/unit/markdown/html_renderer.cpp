#include "html_renderer.hpp"

#include <array>
#include <vector>

#include "markdown/syntax/escapes.hpp"
#include "markdown/walk.hpp"
#include "markup/ascii.hpp"

namespace verbatim::markdown {
namespace {

std::string escaped(std::string_view text) {
  constexpr std::string_view special = "&<>\"";
  constexpr std::array references{"&amp;", "&lt;", "&gt;", "&quot;"};
  std::string result;
  for (const char c : text) {
    const std::size_t index = special.find(c);
    result += index == std::string_view::npos ? std::string(1, c) : references[index];
  }
  return result;
}

std::string percent_encoded(std::string_view url) {
  constexpr std::string_view safe = "-_.+!*'(),%#@?=;:/&$~";
  constexpr std::string_view digits = "0123456789ABCDEF";
  std::string result;
  for (const char c : url) {
    const auto byte = static_cast<unsigned char>(c);
    const bool is_safe = markup::is_alphanumeric(c) || safe.find(c) != std::string_view::npos;
    result += is_safe ? std::string{c} : std::string{'%', digits[byte / 16], digits[byte % 16]};
  }
  return result;
}

std::string attribute(const std::string& name, std::string_view value) {
  return " " + name + "=\"" + escaped(value) + "\"";
}

std::string title_of(const Target& target) {
  return target.title ? attribute("title", unescape(*target.title)) : "";
}

class Renderer final : public Visitor {
 public:
  explicit Renderer(std::string_view source) : source_(source) {}

  void enter(const Node& node) override {
    const bool is_in_tight = open_.back().is_tight;
    open_.push_back({node.kind});
    if (node.kind == Kind::list) open_.back().is_tight = !node.traits.is_loose;
    if (node.kind == Kind::item) open_.back().is_tight = is_in_tight;

    if (is_block(node.kind)) {
      if (node.kind != Kind::paragraph || !is_in_tight) enter_block(node);
    } else if (images_ == 0) {
      enter_inline(node);
    }
    if (node.kind == Kind::image) ++images_;
  }

  void leave(Kind kind, Span /*span*/) override {
    if (kind == Kind::image) --images_;
    if (kind == Kind::row) {
      for (std::size_t column = cells_; column < columns_.size(); ++column) {
        html += "<td" + columns_[column] + "></td>\n";
      }
    }
    if (kind == Kind::html_block || (kind == Kind::code_block && !html.ends_with('>'))) new_line();
    html += open_.back().end;
    open_.pop_back();
  }

  void text(Span span) override {
    std::string piece(slice(source_, span));
    if (open_.back().kind == Kind::code) std::replace(piece.begin(), piece.end(), '\n', ' ');
    html += is_raw_html(open_.back().kind) && images_ == 0 ? piece : escaped(piece);
  }

  void replacement(Span /*span*/, std::string_view text) override { html += escaped(text); }

  std::string html;

 private:
  struct Open {
    Kind kind;
    std::string end = {};
    bool is_tight = false;
  };

  void new_line() {
    if (!html.empty() && !html.ends_with('\n')) html += '\n';
  }

  void element(const std::string& name, const std::string& attributes = "") {
    html += "<" + name + attributes + ">";
    open_.back().end = "</" + name + ">" + (is_block(open_.back().kind) ? "\n" : "");
  }

  void container(const std::string& name, const std::string& attributes = "") {
    element(name, attributes);
    new_line();
  }

  void enter_block(const Node& node) {
    if (node.kind == Kind::definition || node.kind == Kind::front_matter) return;
    new_line();
    switch (node.kind) {
      case Kind::quote:
        return container("blockquote");
      case Kind::footnote_definition:
        return container("aside", attribute("id", node.label));
      case Kind::list:
        return enter_list(node);
      case Kind::item:
        return enter_item(node.traits);
      case Kind::table:
        columns_.clear();
        return container("table");
      case Kind::row:
        return enter_row(node.traits);
      case Kind::cell:
        return enter_cell(node.traits);
      case Kind::paragraph:
        return element("p");
      case Kind::heading:
        return element("h" + std::to_string(node.traits.level));
      case Kind::code_block:
        return enter_code_block(info_of(source_, node));
      case Kind::rule:
        html += "<hr />\n";
        return;
      default:
        return;
    }
  }

  void enter_list(const Node& list) {
    if (!list.traits.is_ordered) return container("ul");
    const std::uint32_t start = start_of(source_, list);
    container("ol", start == 1 ? "" : attribute("start", std::to_string(start)));
  }

  void enter_item(Traits item) {
    element("li");
    if (!item.is_task) return;
    html += "<input" + (item.is_checked ? attribute("checked", "") : "") +
            attribute("disabled", "") + attribute("type", "checkbox") + "> ";
  }

  void enter_row(Traits row) {
    std::string& table_end = open_.end()[-2].end;
    if (row.is_header) {
      html += "<thead>\n";
    } else if (!table_end.starts_with("</tbody>")) {
      html += "<tbody>\n";
      table_end.insert(0, "</tbody>\n");
    }
    container("tr");
    if (row.is_header) open_.back().end += "</thead>\n";
    cells_ = 0;
  }

  void enter_cell(Traits cell) {
    constexpr std::array names{"", "left", "center", "right"};
    const std::string_view name = names[static_cast<std::size_t>(cell.alignment)];
    const std::string alignment = name.empty() ? "" : attribute("align", name);
    if (cell.is_header) columns_.push_back(alignment);
    element(cell.is_header ? "th" : "td", alignment);
    ++cells_;
  }

  void enter_code_block(const std::string& info) {
    const std::string language = info.substr(0, info.find_first_of(" \t"));
    html += "<pre><code" + (info.empty() ? "" : attribute("class", "language-" + language)) + ">";
    open_.back().end = "</code></pre>\n";
  }

  void enter_inline(const Node& node) {
    const std::string url = node.target != nullptr ? percent_encoded(node.target->href()) : "";
    switch (node.kind) {
      case Kind::emphasis:
        return element("em");
      case Kind::strong:
        return element("strong");
      case Kind::strikethrough:
        return element("del");
      case Kind::code:
        return element("code");
      case Kind::link:
        return element("a", attribute("href", url) + title_of(*node.target));
      case Kind::footnote_reference:
        return element("sup", attribute("for", node.label));
      case Kind::image:
        html += "<img" + attribute("src", url) + " alt=\"";
        open_.back().end = "\"" + title_of(*node.target) + " />";
        return;
      case Kind::hard_break:
        html += "<br />\n";
        return;
      default:
        return;
    }
  }

  std::string_view source_;
  std::vector<Open> open_{{Kind::quote}};  // The first stands for the document.
  std::size_t images_ = 0;
  std::vector<std::string> columns_;  // The attributes of each column's cells.
  std::size_t cells_ = 0;
};

}  // namespace

std::string to_html(std::string_view source, Dialect dialect) {
  Renderer renderer(source);
  walk(parse_blocks(source, dialect, no_limits), no_limits, renderer);
  return renderer.html;
}

}  // namespace verbatim::markdown
