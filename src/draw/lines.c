#include "draw/lines.h"

#include "core/base/utf8.h"

typedef enum character_kind {
    LETTER,
    RTL_LETTER,
    SIGN,      // has no direction of its own
    MARK,      // belongs to the character before it
    IDEOGRAPH, // two columns wide, and a line may break on either side
    WIDE_STOP, // the same, but it may not begin a line
} character_kind;

typedef struct character_range {
    uint32_t last;
    uint16_t width; // in hundredths of an em
    uint8_t kind;
} character_range;

// The widths are about the greatest in Noto Sans, DejaVu Sans and Liberation Sans.
// clang-format off
static const character_range character_ranges[] = {
    // Latin
    {0xBF, 100, SIGN}, {0xDF, 100, LETTER}, {0xE5, 64, LETTER}, {0xE6, 100, LETTER},
    {0xF6, 64, LETTER}, {0xF7, 84, SIGN}, {0xFF, 64, LETTER}, {0x17F, 110, LETTER},
    {0x2FF, 145, LETTER}, {0x36F, 0, MARK},
    // Greek, Cyrillic and Armenian
    {0x3AB, 100, LETTER}, {0x3CE, 84, LETTER}, {0x42F, 115, LETTER}, {0x435, 70, LETTER},
    {0x436, 90, LETTER}, {0x443, 76, LETTER}, {0x45F, 94, LETTER}, {0x590, 140, LETTER},
    // Hebrew, Arabic and their neighbours
    {0x5BD, 0, MARK}, {0x5C7, 44, MARK}, {0x5FF, 72, RTL_LETTER}, {0x60B, 215, SIGN},
    {0x61F, 120, SIGN}, {0x632, 98, RTL_LETTER}, {0x636, 130, RTL_LETTER},
    {0x64A, 104, RTL_LETTER}, {0x65F, 0, MARK}, {0x8FF, 140, RTL_LETTER},
    // South and South-East Asia
    {0xB7F, 116, LETTER}, {0xDFF, 225, LETTER}, {0xE13, 92, LETTER}, {0xE30, 72, LETTER},
    {0xE33, 45, MARK}, {0xE3A, 0, MARK}, {0xE46, 70, LETTER}, {0xE4E, 0, MARK},
    {0x109F, 245, LETTER}, {0x1DFF, 200, LETTER},
    // Vietnamese, punctuation and symbols
    {0x1FFF, 135, LETTER}, {0x200B, 100, SIGN}, {0x200F, 0, MARK}, {0x2027, 100, SIGN},
    {0x25FF, 180, SIGN}, {0x27BF, 140, IDEOGRAPH}, {0x2E39, 145, SIGN}, {0x2E7F, 300, SIGN},
    // Chinese, Japanese and Korean, with what lies between
    {0x3000, 105, IDEOGRAPH}, {0x3002, 105, WIDE_STOP}, {0xA4CF, 105, IDEOGRAPH},
    {0xABFF, 205, LETTER}, {0xFAFF, 105, IDEOGRAPH}, {0xFB1C, 155, LETTER},
    {0xFDFC, 235, RTL_LETTER}, {0xFDFF, 1100, RTL_LETTER}, {0xFE0F, 0, MARK},
    {0xFE6F, 105, IDEOGRAPH}, {0xFEFF, 130, RTL_LETTER}, {0xFF0F, 105, WIDE_STOP},
    {0xFF19, 105, IDEOGRAPH}, {0xFF1F, 105, WIDE_STOP}, {0xFFFF, 105, IDEOGRAPH},
    // Rare scripts, of which cuneiform is the widest, and emoji
    {0x107FF, 200, LETTER}, {0x10FFF, 200, RTL_LETTER}, {0x11FFF, 280, LETTER},
    {0x1254F, 470, LETTER}, {0x1E7FF, 205, LETTER}, {0x1EFFF, 215, RTL_LETTER},
    {0x1F3FA, 140, IDEOGRAPH}, {0x1F3FF, 140, MARK}, {0x1FFFF, 160, IDEOGRAPH},
    {0xDFFFF, 105, IDEOGRAPH}, {0xE0FFF, 0, MARK}, {SNL_NOT_UTF8, 140, SIGN},
};
// clang-format on

static character_range ascii_range(uint32_t code) {
    static const struct {
        const char *characters;
        uint16_t width;
    } groups[] = {{" ',.:;Iijl", 34}, {"!()-/[]frt", 42}, {"#&+<=>^w~", 84}, {"%@MWm", 102}};
    const bool is_letter = (code | 0x20) >= 'a' && (code | 0x20) <= 'z';
    character_range range = {.width = is_letter && code < 'a' ? 79 : 64,
                             .kind = is_letter ? LETTER : SIGN};
    for (size_t i = 0; i < SNL_COUNT(groups); i++) {
        range.width = strchr(groups[i].characters, (int)code) ? groups[i].width : range.width;
    }
    return range;
}

// The scripts of India all keep their vowel signs in the same places.
static bool is_indic_mark(uint32_t code) {
    return code >= 0x900 && code < 0xD80 &&
           (code % 0x80 <= 3 || (code % 0x80 >= 0x3A && code % 0x80 <= 0x4F));
}

static character_range take_range(const char **text) {
    enum { LONGEST_CHARACTER = 4 };
    const uint8_t *at = (const uint8_t *)*text;
    const uint8_t *end = at + 1;
    while (end < at + LONGEST_CHARACTER && snl_utf8_continues(*end)) {
        end++;
    }
    const uint32_t code = snl_utf8_next(&at, end);
    *text = (const char *)at;
    if (code < 0x80) {
        return ascii_range(code);
    }
    const character_range *range = character_ranges;
    while (range->last < code) {
        range++;
    }
    return is_indic_mark(code) ? (character_range){.width = range->width / 2, .kind = MARK}
                               : *range;
}

snl_wrapped snl_wrap_line(const char **text, uint32_t room, snl_width_unit unit) {
    snl_wrapped line = {.text = *text};
    snl_wrapped words = line;   // the line up to the last break between words
    snl_wrapped letters = line; // the line up to the last break between letters
    uint8_t before = SIGN;
    for (const char *at = *text; *at && *at != '\n';) {
        const bool is_space = *at == ' ';
        const character_range next = take_range(&at);
        const bool is_wide = next.kind >= IDEOGRAPH;
        if (is_space || next.kind == IDEOGRAPH || (before >= IDEOGRAPH && next.kind < SIGN)) {
            words = line;
        }
        letters = next.kind == MARK ? letters : line;
        line.width += unit == SNL_IN_COLUMNS ? (uint32_t)(next.width > 0) + is_wide : next.width;
        if (line.width > room && line.size) {
            letters = letters.size
                          ? letters
                          : (snl_wrapped){.text = line.text, .size = line.size, .width = room};
            line = words.size ? words : letters;
            line.splits_word = !words.size;
            break;
        }
        line.size = (size_t)(at - line.text);
        before = is_space ? SIGN : next.kind;
    }
    *text += line.size + (line.text[line.size] == ' ' || line.text[line.size] == '\n');
    return line;
}

bool snl_runs_right_to_left(const char *text) {
    uint8_t kind = SIGN;
    while (*text && *text != '\n' && (kind == SIGN || kind == MARK)) {
        kind = take_range(&text).kind;
    }
    return kind == RTL_LETTER;
}
