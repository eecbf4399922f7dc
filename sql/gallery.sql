-- One self-contained HTML page about boards(id, name, board). It writes nothing to the database:
--   sqlite3 -readonly -list -noheader boards.db '.load ./snl' '.read sql/gallery.sql' > boards.html
SELECT '<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Snakes and Ladders boards</title>
<style>
body { font: 16px/1.45 sans-serif; color: #222; max-width: 64em; margin: auto; padding: 1em }
section { display: flex; flex-wrap: wrap; gap: 0 2em; border-top: 1px solid #bbb; margin-top: 1.5em;
          break-inside: avoid }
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
figure { margin: 1.5em 0 0 }
</style>
</head>
<body>
<h1>Snakes and Ladders boards</h1>';

SELECT printf('<p>%d board%s: %d can be finished, %d cannot, and %d %s invalid.</p>',
              count(*), iif(count(*) = 1, '', 's'), total(s.status = 'ok'),
              total(s.status = 'unreachable'), total(s.status = 'invalid'),
              iif(total(s.status = 'invalid') = 1, 'is', 'are'))
FROM boards AS b, snl_stats(b.board) AS s;

-- Users' text goes only between tags, where & and < are all that need escaping; > is for tidiness.
-- printf ends it at a NUL, which would otherwise end the whole row.
SELECT '<section><h2>'
  || replace(replace(replace(printf('%s', coalesce(b.name, 'Unnamed')),
                             '&', '&amp;'), '<', '&lt;'), '>', '&gt;')
  || ' <small>#'
  || replace(replace(replace(printf('%s', b.id), '&', '&amp;'), '<', '&lt;'), '>', '&gt;')
  || '</small></h2>' || char(10)
  || coalesce('<p class="problem">' || iif(s.status = 'invalid', 'Invalid: ', 'Note: ')
       || replace(replace(replace(s.error, '&', '&amp;'), '<', '&lt;'), '>', '&gt;') || '</p>', '')
  || coalesce('<p class="warning">Warning: '
       || replace(replace(replace(snl_warning(b.board), '&', '&amp;'), '<', '&lt;'), '>', '&gt;')
       || '</p>', '')
  || CASE WHEN s.status = 'invalid' THEN '' ELSE
       '<div class="picture">'
       || CASE WHEN s.squares <= 10000 THEN snl_svg(b.board)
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
            FROM (SELECT 2 AS seats UNION ALL SELECT 4), snl_game(b.board, seats) AS g))
       || '</table>' || char(10)
       || CASE WHEN s.p99_moves IS NOT NULL THEN (
            -- At most 40 bars, from the shortest game to the 99th percentile.
            SELECT '<figure><svg viewBox="0 0 400 145" role="img" aria-label="Game lengths" '
              || 'font-size="14"><g fill="#1d4ed8">'
              || group_concat(printf('<rect x="%d" y="%d" width="%d" height="%d"/>',
                                     bar * pitch, 120 - height, pitch - 1, height), '')
              || printf('</g><path d="M0 121H400" stroke="#555"/><text y="140">%d</text>'
                        || '<text x="%d" y="140" text-anchor="end">%d</text></svg>'
                        || '<figcaption>Moves in 99%% of finished games, %d to a bar</figcaption>'
                        || '</figure>', s.min_moves, count(*) * pitch, s.p99_moves, span)
            FROM (
              SELECT bar, span, 400 / count(*) OVER () AS pitch,
                     CAST(coalesce(round(120 * share / max(share) OVER ()), 0) AS INTEGER) AS height
              FROM (
                SELECT (s.p99_moves - s.min_moves) / 40 + 1 AS span,
                       (d.moves - s.min_moves) / ((s.p99_moves - s.min_moves) / 40 + 1) AS bar,
                       total(d.probability) AS share
                FROM snl_distribution(b.board) AS d
                WHERE d.moves <= s.p99_moves
                GROUP BY 2)))
          WHEN s.mean_moves IS NOT NULL THEN '<p>Its games are too long to chart.</p>'
          ELSE '' END
       || '</div>'
     END
  || '</section>'
FROM boards AS b, snl_stats(b.board) AS s
ORDER BY b.id;

SELECT '</body>
</html>';
