#include "html/answers.hpp"

#include <verbatim/remedy.hpp>

#include "html/detect.hpp"
#include "html/main/regions.hpp"
#include "mail/adapter.hpp"
#include "mail/flowed.hpp"
#include "plain/text.hpp"

namespace verbatim::mail {

using plugin::Mark;

plugin::Part Mail::declare(std::size_t leaf, plugin::Output& output) const {
  const Leaf& part = message_.leaves[leaf];
  return output.declare(
      {static_cast<std::uint32_t>(leaf + 1), part.name, part.stored, part.bytes, part.encoding});
}

markup::Page Mail::page_of(const plugin::Part& part) const {
  return {part.content, html::dialect_of(part.content), limits_};
}

// The body that a browser has saved, if this is such a message.
const Body* Mail::saved_page() const {
  if (!message_.is_saved_page || message_.sections.empty()) return nullptr;
  const Body* body = std::get_if<Body>(&message_.sections.front().content);
  return body != nullptr && body->is_html ? body : nullptr;
}

void Mail::text(plugin::Runs& runs) const {
  std::optional<plugin::Items> metadata = runs.items_for("metadata");
  if (metadata && !runs.wants_text()) {
    if (const Body* page = saved_page()) push_body(*page, runs);
    return push_facts(*metadata);
  }
  for (const auto& [place, content] : message_.sections) {
    runs.mark(Mark::paragraph);
    runs.place(place);
    const Body* body = std::get_if<Body>(&content);
    if (body == nullptr) {
      push_headers(std::get<std::vector<Header>>(content), runs);
    } else if (body->is_html || runs.wants_text()) {
      push_body(*body, runs);
    }
  }
  if (metadata) push_facts(*metadata);
  if (runs.wants_text()) warn_of_unread(runs);
}

void Mail::warn_of_unread(plugin::Runs& runs) const {
  for (const auto& [leaf, file_name] : message_.attachments) {
    runs.warn("attachment",
              "the attachment " + file_name + " (" + message_.leaves[leaf].name +
                  ") is not part of this text; " + mention(Remedy::unpack) + " stores it",
              message_.leaves[leaf].stored);
  }
  if (message_.has_lost_parts) {
    runs.warn("missing-part", "a multipart has no part with the boundary that it names", {});
  }
}

void Mail::push_headers(const std::vector<Header>& headers, plugin::Runs& runs) const {
  const auto push = [&](Span span, std::string_view text) {
    const bool is_as_written = markup::collapse_space(markup::slice(source_.bytes, span)) == text;
    source_.is_text&& is_as_written ? runs.verbatim(span) : runs.replacement(span, text);
  };
  for (const Header& header : headers) {
    push(header.name, markup::collapse_space(markup::slice(source_.bytes, header.name)));
    runs.mark(Mark::space);
    push(header.value, header.text);
    runs.mark(Mark::line);
  }
}

void Mail::push_body(const Body& body, plugin::Runs& runs) const {
  const plugin::Part part = declare(body.leaf, runs);
  runs.enter(part);
  if (body.is_html) {
    push_page(body, page_of(part), runs);
  } else if (body.is_flowed) {
    push_flowed_text(part.content, body.deletes_space, runs);
  } else {
    plain::push_text(part.content, runs);
  }
  runs.enter({});
}

void Mail::push_page(const Body& body, const markup::Page& page, plugin::Runs& runs) const {
  markup::PagePass pass(page, runs);
  const std::optional<plugin::Items> metadata = runs.items_for("metadata");
  if (metadata && &body == saved_page()) html::add_metadata(pass, *metadata);
  // With no item `main`, all is main: so it is in mail that was sent.
  const std::optional<plugin::Items> main = runs.items_for("main");
  if (main && message_.is_saved_page && !body.is_frame) html::add_main(pass, *main);
  pass.run();
}

void Mail::push_facts(plugin::Items& items) const {
  const bool has_own = saved_page() != nullptr;
  for (const Header& header : message_.facts) {
    // The sender of a saved page is the browser, and its subject is its title again.
    if (has_own && (header.fact == "author" || header.fact == "title")) continue;
    items.push({"metadata", Span{header.name.start, header.value.end}},
               {{"name", header.fact}, {"value", header.text}});
  }
}

void Mail::part(plugin::Items& items) const {
  for (std::size_t index = 0; index < message_.leaves.size(); ++index) {
    const Leaf& leaf = message_.leaves[index];
    if (items.argument().value_or(leaf.name) != leaf.name) continue;
    if (items.argument()) declare(index, items);
    items.push({"part", leaf.stored, true},
               {{"name", leaf.name}, {"byteLength", leaf.bytes.size()}});
  }
}

void Mail::attachment(plugin::Items& items) const {
  for (const auto& [index, file_name] : message_.attachments) {
    const Leaf& leaf = message_.leaves[index];
    items.push({"attachment", leaf.stored, true}, {{"name", file_name},
                                                   {"part", leaf.name},
                                                   {"mediaType", leaf.media_type},
                                                   {"byteLength", leaf.bytes.size()}});
  }
}

}  // namespace verbatim::mail
