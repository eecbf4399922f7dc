-- One self-contained HTML page about boards(id, name, board). It writes nothing to the database:
--   sqlite3 -readonly -list -noheader boards.db '.load ./snl' '.read sql/gallery.sql' > boards.html

-- The boards, in order. To draw only some, or to add remarks, make this view beforehand.
CREATE TEMP VIEW IF NOT EXISTS snl_gallery AS
SELECT row_number() OVER (ORDER BY id) AS position, id, name, board, NULL AS error,
       snl_warning(board) AS warning, 1 AS is_drawn
FROM boards;

-- Users' text goes only between tags, where & and < are all that need escaping; > is for tidiness.
-- printf ends it at a NUL, which would otherwise end the whole row.
CREATE TEMP VIEW IF NOT EXISTS snl_gallery_html AS
SELECT position, board, is_drawn, status, squares, snakes, ladders, min_moves, finish_probability,
       mean_moves, stddev_moves, median_moves, p90_moves, p99_moves,
       replace(replace(replace(printf('%s', id), '&', '&amp;'), '<', '&lt;'), '>', '&gt;') AS id,
       replace(replace(replace(coalesce(nullif(trim(printf('%s', name)), ''), 'Unnamed'),
                               '&', '&amp;'), '<', '&lt;'), '>', '&gt;') AS name,
       replace(replace(replace(coalesce(b.error, s.error),
                               '&', '&amp;'), '<', '&lt;'), '>', '&gt;') AS error,
       replace(replace(replace(warning, '&', '&amp;'), '<', '&lt;'), '>', '&gt;') AS warning
FROM snl_gallery AS b, snl_stats(b.board) AS s;

SELECT '<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Snakes and Ladders boards</title>
<style>
body { font: 16px/1.45 sans-serif; color: #222; max-width: 64em; margin: auto; padding: 1em }
section { display: flex; flex-wrap: wrap; gap: 0 2em; border-top: 1px solid #bbb; margin-top: 1.5em;
          break-inside: avoid; content-visibility: auto; contain-intrinsic-size: auto 42em }
h2, .problem, .warning { width: 100%; overflow-wrap: anywhere }
h2 small, td small, figcaption, th { color: #555; font-weight: normal }
.problem, .warning { border-left: 4px solid; padding: .4em .8em; margin-top: 0 }
.problem { border-color: #c1121f; background: #fdf0f0 }
.warning { border-color: #b7791f; background: #fdf8e8 }
.picture { flex: 3 1 24em; min-width: 0 }
.picture svg { max-width: 100%; height: auto }
.figures { flex: 2 1 18em; max-width: 26em }
table { width: 100%; border-collapse: collapse }
th, td { text-align: left; padding: .2em 0; border-bottom: 1px solid #eee }
td { text-align: right; font-variant-numeric: tabular-nums }
th { vertical-align: top }
td small { display: block }
.summary { overflow-x: auto }
.summary th, .summary td { padding: .25em .6em; vertical-align: top; text-align: right }
.summary thead th { border-bottom: 2px solid #bbb; font-weight: bold }
.summary :is(th, td):is(:nth-child(-n+3), :last-child) { text-align: left; overflow-wrap: anywhere }
.summary td:nth-child(-n+2) { min-width: 6em }
.summary td:nth-child(3) { white-space: nowrap }
.summary td:last-child { color: #555; font-size: .85em; min-width: 16em }
.invalid td:nth-child(3), .unreachable td:nth-child(3) { color: #c1121f; font-weight: bold }
figure { margin: 1.5em 0 0 }
</style>
</head>
<body>
<h1>Snakes and Ladders boards</h1>';

SELECT printf('<p>%d board%s: %d can be finished, %d cannot, and %d %s invalid.%s</p>',
              count(*), iif(count(*) = 1, '', 's'), total(status = 'ok'),
              total(status = 'unreachable'), total(status = 'invalid'),
              iif(total(status = 'invalid') = 1, 'is', 'are'),
              iif(min(is_drawn) = 0, printf(' Pictures: the first %d.', total(is_drawn)), ''))
  || '
<div class="summary" id="summary"><table><thead><tr><th>Id</th><th>Name</th><th>Status</th>
<th>Squares</th><th>Fewest moves</th><th>Mean moves</th><th>Remarks</th></tr></thead><tbody>'
FROM snl_gallery_html;

SELECT printf('<tr class="%s"><td>%s</td><td dir="auto">%s</td><td>%s</td><td>%s</td><td>%s</td>'
              || '<td>%s</td><td>%s</td></tr>',
              status, id, iif(is_drawn, printf('<a href="#board-%d">%s</a>', position, name), name),
              status, squares, min_moves,
              CASE WHEN mean_moves < 1e6 THEN printf('%.1f', mean_moves)
                   WHEN mean_moves > 0 THEN printf('%.3g', mean_moves) END,
              coalesce(error, warning))
FROM snl_gallery_html ORDER BY position;

SELECT '</tbody></table></div>';

SELECT printf('<section id="board-%d"><h2><bdi>%s</bdi> <small>%s</small></h2>', position, name,
              '#' || nullif(id, ''))
  || char(10)
  || coalesce('<p class="problem">' || iif(s.status = 'invalid', 'Invalid: ', 'Note: ')
              || s.error || '</p>', '')
  || coalesce('<p class="warning">Warning: ' || s.warning || '</p>', '')
  || CASE WHEN s.status = 'invalid' THEN '' ELSE
       '<div class="picture">'
       || CASE WHEN s.squares <= 10000 THEN snl_svg(s.board)
          ELSE '<p>This board is too large to draw: a picture holds 10,000 squares.</p>' END
       || '</div>' || char(10) || '<div class="figures"><table>'
       || printf('<tr><th>Squares</th><td>%,d</td></tr>', s.squares)
       || printf('<tr><th>Snakes</th><td>%,d</td></tr>', s.snakes)
       || printf('<tr><th>Ladders</th><td>%,d</td></tr>', s.ladders)
       || '<tr><th>Fewest moves</th><td>' || coalesce(s.min_moves, 'cannot be finished')
       || '</td></tr>'
       || coalesce('<tr><th>Games that finish</th><td>' ||
            CASE WHEN s.finish_probability = 1 THEN 'all'
                 WHEN s.finish_probability > 0.999 THEN 'nearly all'
                 WHEN s.finish_probability > 0 THEN printf('%.3g%%', 100 * s.finish_probability)
                 WHEN s.mean_moves IS NOT NULL THEN 'almost none'
            END || '</td></tr>', '')
       || iif(s.mean_moves IS NULL, '',
              printf('<tr><th>Mean moves</th><td>%.5g</td></tr>', s.mean_moves)
              || printf('<tr><th>Standard deviation</th><td>%.4g</td></tr>', s.stddev_moves))
       || coalesce('<tr><th>Half finish within</th><td>' || s.median_moves || '</td></tr>', '')
       || coalesce('<tr><th>90% finish within</th><td>' || s.p90_moves || '</td></tr>', '')
       -- Means are over the games that end, and with traps more of them do when more people play.
       || iif(s.status <> 'ok', '', (
            SELECT group_concat(
              printf('<tr><th>Mean rounds, %d players</th><td>', g.players)
              || CASE WHEN g.mean_rounds IS NULL THEN 'too long to follow'
                 ELSE printf('%.4g', g.mean_rounds) || iif(g.finish_probability = 1, '',
                        '<small>somebody wins '
                        || CASE WHEN g.finish_probability > 0.999 THEN 'nearly all'
                                WHEN g.finish_probability > 0
                                THEN printf('%.3g%% of', 100 * g.finish_probability)
                                ELSE 'almost no' END
                        || ' games</small>')
                 END || '</td></tr>', '')
            FROM (SELECT 2 AS seats UNION ALL SELECT 4), snl_game(s.board, seats) AS g))
       || '</table>' || char(10)
       || CASE WHEN s.p99_moves IS NOT NULL THEN (
            -- At most 40 bars, from the shortest game to the 99th percentile.
            SELECT '<figure><svg viewBox="-58 -12 474 178" role="img" aria-label="Game lengths" '
              || 'font-size="15"><g fill="#1d4ed8">'
              || group_concat(printf('<rect x="%d" y="%d" width="%d" height="%d"/>',
                                     bar * pitch, 120 - height, pitch - 1, height), '')
              || printf('</g><path d="M-5 0H-1V121H400" fill="none" stroke="#555"/>'
                        || '<g text-anchor="end"><text x="-7" y="5">%.2g%%</text>'
                        || '<text x="-7" y="125">0%%</text></g><g text-anchor="middle">'
                        || '<text transform="translate(-36 62) rotate(-90)">Games</text>'
                        || '<text x="200" y="160">Moves</text><text x="%d" y="139">%d</text>%s'
                        || '</g></svg><figcaption>How long 99%% of finished games last, %d move%s '
                        || 'to a bar</figcaption></figure>',
                        100 * max(share) / s.finish_probability, pitch / 2, s.min_moves,
                        group_concat(iif(bar > 0 AND bar % (100 / pitch + 1) = 0,
                                         printf('<text x="%d" y="139">%d</text>', bar * pitch + pitch / 2,
                                                s.min_moves + bar * span), NULL), ''),
                        span, iif(span = 1, '', 's'))
            FROM (
              SELECT bar, span, share, 400 / count(*) OVER () AS pitch,
                     CAST(coalesce(round(120 * share / max(share) OVER ()), 0) AS INTEGER) AS height
              FROM (
                SELECT (s.p99_moves - s.min_moves) / 40 + 1 AS span,
                       (d.moves - s.min_moves) / ((s.p99_moves - s.min_moves) / 40 + 1) AS bar,
                       total(d.probability) AS share
                FROM snl_distribution(s.board) AS d
                WHERE d.moves <= s.p99_moves
                GROUP BY 2)))
          WHEN s.mean_moves IS NOT NULL THEN '<p>Its games are too long to chart.</p>'
          ELSE '' END
       || '</div>'
     END
  || '</section>'
FROM snl_gallery_html AS s WHERE is_drawn ORDER BY position;

SELECT '</body>
</html>';

DROP VIEW snl_gallery_html;
DROP VIEW snl_gallery;
