// Standard output, for answers; standard error, for messages.
#pragma once

#include <string>
#include <string_view>
#include <vector>
#include <verbatim/document.hpp>
#include <verbatim/record.hpp>

namespace verbatim::cli {

// Nobody reads the output any more. It is no Error, so it unwinds all the way to main.
struct ClosedPipe {};

// Adds a record as it is printed, with flags for the options that its messages mention.
void append_json_line(const Record& record, std::string& out);

// Buffered, and for one thread at a time. Throws ClosedPipe, or an io Error for a full disk.
void print(std::string_view bytes);
void print_record(const Record& record);
void flush_output();

// Text from a name or a document, with control characters and bytes that are not UTF-8 written as
// escapes such as \n and \x1b, so that it cannot drive a terminal or forge a line.
std::string printable(std::string_view text);

// The bytes of a document as standard output may have them: unchanged, but for a terminal, which
// they must not drive. There they are printable, and lines and tabs stay.
std::string as_shown(std::string_view bytes);
void print_bytes(std::string_view bytes);

// These write one line to standard error, made printable, with flags for the options it mentions.
void say(std::string_view message);                                 // <message>
void complain(std::string_view message);                            // verbatim: <message>
void complain(std::string_view subject, std::string_view message);  // verbatim: <subject>: ...

// A line for each.
void warn(std::string_view source, const std::vector<Warning>& warnings);
// For the end of a line about a record: "  (warnings: hidden-text, missing-part)", or nothing.
std::string warning_codes(const Record& record);

// Whether colour and progress may be shown on this descriptor.
bool is_terminal(int descriptor);

// Where a record's text is, as a person would say it: ", page 3, footnote 2", or nothing.
std::string whereabouts(const Record& record);

// "1 file", "2 files".
std::string counted(std::uint64_t count, std::string_view noun);

}  // namespace verbatim::cli
