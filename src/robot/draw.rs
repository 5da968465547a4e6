//! A maze and its route, for a terminal and as SVG.

use std::collections::HashMap;

use super::Maze;
use super::route::{Exploration, point};
use crate::input::Limit;
use crate::picture::{ACCENT, Ink, JUMP, Page, Point, START, Svg, TARGET, View, counted};

pub const SVG_LIMIT: Limit =
    Limit { max: 4_000_000, reason: "that is the largest maze that is drawn as SVG" };

const WALL: &str = "#4a525e";
/// For cells so small that dark walls would drown the route.
const PALE_WALL: &str = "#b9bec6";
const FLOOR: &str = "#eef0f3";
const REACHED: &str = "#7db2f2";

fn whole(maze: &Maze) -> View {
    View { rows: 1..maze.grid.height as u64 + 1, columns: 1..maze.grid.width as u64 + 1 }
}

fn is_wall(maze: &Maze, (row, column): Point) -> bool {
    !maze.grid.is_open((row as usize - 1, column as usize - 1))
}

/// Whether two consecutive points of a route are a jump apart, and not a step.
fn is_jump(from: Point, to: Point) -> bool {
    from.0.abs_diff(to.0) + from.1.abs_diff(to.1) > 1
}

fn headline(maze: &Maze, route: Option<&[Point]>) -> String {
    let outcome = route.map_or("No route".to_owned(), |route| {
        let jumps = route.windows(2).filter(|pair| is_jump(pair[0], pair[1])).count();
        format!("{} and {}", counted(jumps, "jump"), counted(route.len() - 1 - jumps, "step"))
    });
    format!("{outcome} from {:?} to {:?}", point(maze.start), point(maze.target))
}

pub fn board(maze: &Maze, color: bool) -> String {
    let (mut page, search) = (Page::new(color), Exploration::new(maze));
    let route = search.route();
    page.line(&headline(maze, route.as_deref()));
    match route {
        Some(route) => with_route(&mut page, maze, &route),
        None => without_route(&mut page, &search),
    }
    page.finish()
}

fn with_route(page: &mut Page, maze: &Maze, route: &[Point]) {
    let legs = legs(route);
    let Some(view) = page.choose_view(whole(maze), "the route", route.iter().copied()) else {
        return page.list(legs.iter().map(Leg::describe));
    };
    let mut marks: HashMap<_, _> =
        route.iter().map(|&point| (point, ("o".to_owned(), Ink::Route))).collect();
    let jumps: Vec<_> = legs.iter().filter(|leg| leg.jump.is_some()).collect();
    marks.extend(jumps.iter().map(|leg| (leg.from, ("^".to_owned(), Ink::Jump))));
    marks.extend(legs.iter().filter_map(|leg| Some((leg.to, (leg.jump?.to_string(), Ink::Jump)))));
    let legend = [
        ("o", Ink::Route, "walked"),
        ("^", Ink::Jump, "take-off"),
        ("1", Ink::Jump, "jump 1 lands"),
    ];
    grid(page, maze, &view, &legend, |point| marks.get(&point).cloned());
    page.list(jumps.into_iter().map(Leg::describe));
}

fn without_route(page: &mut Page, search: &Exploration) {
    let all = whole(search.maze);
    let reached = all.points().filter(|&point| search.reached(point));
    page.line(&format!("The robot can reach {}.", counted(reached.clone().count(), "cell")));
    if let Some(view) = page.choose_view(all.clone(), "what it can reach", reached) {
        let mark = |point| search.reached(point).then(|| ("+".to_owned(), Ink::Route));
        grid(page, search.maze, &view, &[("+", Ink::Route, "can be reached")], mark);
    }
}

/// The maze with marks on some of its open cells, and a legend.
fn grid(
    page: &mut Page,
    maze: &Maze,
    view: &View,
    legend: &[(&str, Ink, &str)],
    mark: impl Fn(Point) -> Option<(String, Ink)>,
) {
    let [start, target, wall, open] = [
        ("S", Ink::Start, "start"),
        ("T", Ink::Target, "target"),
        ("#", Ink::Plain, "wall"),
        (".", Ink::Faint, "open"),
    ];
    let symbol = |(symbol, ink, _): (&str, _, _)| (symbol.to_owned(), ink);
    page.grid(view, |here| match here {
        _ if here == point(maze.start) => symbol(start),
        _ if here == point(maze.target) => symbol(target),
        _ if is_wall(maze, here) => symbol(wall),
        _ => mark(here).unwrap_or_else(|| symbol(open)),
    });
    page.legend(&[&[start, target], legend, &[wall, open]].concat());
}

/// One jump, with its number, or a walk in a straight line.
struct Leg {
    from: Point,
    to: Point,
    jump: Option<usize>,
}

fn legs(route: &[Point]) -> Vec<Leg> {
    let (mut legs, mut jumps) = (Vec::<Leg>::new(), 0);
    for (&from, &to) in route.iter().zip(&route[1..]) {
        match legs.last_mut() {
            _ if is_jump(from, to) => {
                jumps += 1;
                legs.push(Leg { from, to, jump: Some(jumps) });
            }
            Some(walk) if walk.jump.is_none() && (walk.from.0 == to.0 || walk.from.1 == to.1) => {
                walk.to = to
            }
            _ => legs.push(Leg { from, to, jump: None }),
        }
    }
    legs
}

impl Leg {
    fn describe(&self) -> String {
        let kind = self.jump.map_or("walk".to_owned(), |number| format!("jump {number}"));
        format!("{kind}: {:?} to {:?}", self.from, self.to)
    }

    /// SVG path data: a line for a walk, an arc for a jump.
    fn path(&self) -> String {
        let (x, y) = (self.from.1 - 1, self.from.0 - 1);
        let (right, down) =
            (self.to.1 as f64 - self.from.1 as f64, self.to.0 as f64 - self.from.0 as f64);
        match self.jump {
            None => format!("M{x} {y}l{right} {down}"),
            Some(_) => format!(
                "M{x} {y}q{} {} {right} {down}",
                right / 2.0 + down / 4.0,
                down / 2.0 - right / 4.0
            ),
        }
    }
}

pub fn svg(maze: &Maze) -> String {
    let (mut svg, search, view) = (Svg::default(), Exploration::new(maze), whole(maze));
    let route = search.route();
    let title = headline(maze, route.as_deref());
    svg.text((44.0, 26.0), 14, " font-weight=\"bold\"", &title);
    let scale = (1000 / view.height().max(view.width())).clamp(1, 44) as f64;
    let wall = if scale < 4.0 { PALE_WALL } else { WALL };
    let legend = match route {
        Some(_) => vec![(wall, "wall"), (ACCENT, "walk"), (JUMP, "jump")],
        None => vec![(wall, "wall"), (REACHED, "can be reached")],
    };
    for (x, (color, meaning)) in (44..).step_by(64).zip(legend) {
        svg.push(&format!(
            "<rect x=\"{x}\" y=\"36\" width=\"12\" height=\"12\" fill=\"{color}\"/>"
        ));
        svg.text((f64::from(x) + 17.0, 46.0), 11, "", meaning);
    }

    svg.board((44.0, 76.0), scale, &view, |svg| {
        svg.floor(&view, FLOOR);
        svg.cells(&view, wall, |point| is_wall(maze, point));
        match &route {
            None => svg.cells(&view, REACHED, |point| search.reached(point)),
            // A browser draws many short paths much faster than one long one.
            Some(route) => {
                for legs in legs(route).chunks(200) {
                    for (color, width, jump) in [(ACCENT, 0.2, false), (JUMP, 0.12, true)] {
                        let chosen = legs.iter().filter(|leg| leg.jump.is_some() == jump);
                        svg.stroke(color, width, &chosen.map(Leg::path).collect::<String>());
                    }
                    if scale >= 8.0 {
                        let landings = legs.iter().filter(|leg| leg.jump.is_some());
                        let dots =
                            landings.map(|leg| format!("M{} {}h0", leg.to.1 - 1, leg.to.0 - 1));
                        svg.stroke(JUMP, 0.36, &dots.collect::<String>());
                    }
                }
            }
        }
        for ((row, column), color, label) in [(maze.target, TARGET, "T"), (maze.start, START, "S")]
        {
            svg.marker((column as u64, row as u64), color, label);
        }
    });
    let width = (view.width() as f64 * scale).max(8.5 * title.len() as f64);
    svg.finish(&title, width + 68.0, view.height() as f64 * scale + 96.0)
}
