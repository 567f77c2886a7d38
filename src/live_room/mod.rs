//! The live room: pupils answer from a browser. The [`Hall`] is all of it that a device can tell apart, and knows no
//! socket. The clerk joins it to the contest's host, and the server to the network.

#[cfg(feature = "room")]
mod addresses;
mod allowance;
#[cfg(feature = "room")]
mod assets;
mod chores;
mod clerk;
mod drawing;
#[cfg(feature = "room")]
mod gate;
mod hall;
mod messages;
mod scene;
mod screens;
mod seat;
#[cfg(feature = "room")]
mod server;
mod sheet;
#[cfg(all(test, feature = "room"))]
pub mod tests;
mod view;

#[cfg(feature = "room")]
pub use addresses::own_addresses;
pub use clerk::Clerk;
pub use hall::Hall;
pub use seat::Attendance;
#[cfg(feature = "room")]
pub use server::Server;
