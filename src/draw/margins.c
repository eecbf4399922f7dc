// The header and footer. A large board is shrunk to fit a page, so its margins are laid out as for
// a board of about ten columns, and then enlarged to keep their text legible.
#include "draw/lettering.h"
#include "draw/page.h"

enum { TITLE_HEIGHT = 70, RULE_HEIGHT = 28 };

static int32_t zoom_of(const snl_page *page) {
    return page->width < 1500 ? 1 : (page->width + 500) / 1000;
}

static int32_t text_width_of(const snl_page *page) {
    return page->width / zoom_of(page) - 2 * SNL_PAGE_BORDER;
}

static void open_margin(const snl_page *page, int32_t top) {
    snl_buffer_print(page->out,
                     "<g transform=\"translate(0 %d) scale(%d)\" text-anchor=\"middle\">", top,
                     zoom_of(page));
}

int32_t snl_header_height(const snl_page *page) {
    return page->scene->options->title ? (TITLE_HEIGHT + 8) * zoom_of(page) : 0;
}

void snl_draw_header(const snl_page *page) {
    const snl_lettering title = {.text = page->scene->options->title, .font = 44, .is_bold = true};
    if (title.text) {
        open_margin(page, 0);
        snl_draw_lettering(page->out, title,
                           (snl_box){SNL_PAGE_BORDER, 14, text_width_of(page), TITLE_HEIGHT});
        snl_buffer_add_text(page->out, "</g>\n");
    }
}

snl_message snl_headline(const snl_scene *scene) {
    switch (scene->options->route) {
    case SNL_ROUTE_NONE:
        return snl_message_of("Snakes and Ladders");
    case SNL_ROUTE_GIVEN:
        return snl_message_of("This game: %s", snl_describe_route(scene).text);
    default:
        return snl_replay_is_over(&scene->route)
                   ? snl_message_of("Shortest game: %s", snl_describe_route(scene).text)
                   : snl_message_of("This board cannot be finished");
    }
}

// Without a route the headline is only "Snakes and Ladders", which a title or a caption replaces.
static bool has_headline(const snl_scene *scene) {
    const snl_options *options = scene->options;
    return options->route != SNL_ROUTE_NONE || (!options->title && !options->caption);
}

// The *footnotes* are a sentence on how to read the picture, and a line for each rule. A caption
// replaces the sentence. If the start and the finish have the user's words too, the picture may be
// in another language, and the caption replaces every footnote. Fills `texts`, and returns their
// number.
static uint32_t list_footnotes(const snl_scene *scene, const char *texts[1 + SNL_MOST_RULE_LINES]) {
    uint32_t count = 0;
    if (!scene->options->caption) {
        texts[count++] = scene->route.moves ? "Dots follow the rolls; a disc numbers each move."
                                            : "Up the ladders, and down from each snake's head.";
    } else if (snl_label_of(scene, scene->board->start) &&
               snl_label_of(scene, scene->board->squares)) {
        return 0;
    }
    for (uint32_t i = 0; i < scene->rule_count; i++) {
        texts[count++] = scene->rules[i].text;
    }
    return count;
}

// Where the parts of the footer begin, before it is enlarged. The scale of shades is at the top.
typedef struct footer_layout {
    int32_t headline, footnotes, caption, bottom;
    const char *footnote_texts[1 + SNL_MOST_RULE_LINES];
    uint32_t footnote_count;
} footer_layout;

static snl_lettering caption_of(const snl_page *page) {
    return (snl_lettering){.text = page->scene->options->caption, .font = 22};
}

static footer_layout lay_out_footer(const snl_page *page) {
    const snl_lettering caption = caption_of(page);
    footer_layout at = {.headline = snl_is_shaded(page) ? SNL_SCALE_HEIGHT : 0};
    at.footnotes = at.headline + (has_headline(page->scene) ? 44 : 0);
    at.footnote_count = list_footnotes(page->scene, at.footnote_texts);
    at.caption = at.footnotes + (int32_t)at.footnote_count * RULE_HEIGHT + 10;
    at.bottom = at.caption + 10 +
                (caption.text ? snl_lettering_height(caption, text_width_of(page)) + 10 : 0);
    return at;
}

int32_t snl_footer_height(const snl_page *page) {
    return lay_out_footer(page).bottom * zoom_of(page);
}

void snl_draw_footer(const snl_page *page, int32_t top) {
    const snl_scene *scene = page->scene;
    const footer_layout at = lay_out_footer(page);
    const int32_t width = text_width_of(page);
    const int32_t centre = SNL_PAGE_BORDER + width / 2;
    open_margin(page, top);
    if (snl_is_shaded(page)) {
        snl_draw_scale(page, centre, 4);
    }
    if (has_headline(scene)) {
        const snl_message headline = snl_headline(scene);
        snl_buffer_print(
            page->out, "<text x=\"%d\" y=\"%d\" font-size=\"%d\" font-weight=\"bold\">%s</text>",
            centre, at.headline + 32, strlen(headline.text) < 32 ? 30 : 22, headline.text);
    }
    for (uint32_t i = 0; i < at.footnote_count; i++) {
        snl_buffer_print(page->out, "<text x=\"%d\" y=\"%d\" font-size=\"20\">%s</text>", centre,
                         at.footnotes + 22 + (int32_t)i * RULE_HEIGHT, at.footnote_texts[i]);
    }
    if (scene->options->caption) {
        snl_draw_lettering(
            page->out, caption_of(page),
            (snl_box){SNL_PAGE_BORDER, at.caption, width, at.bottom - at.caption - 20});
    }
    snl_buffer_add_text(page->out, "</g>\n");
}
