//! How long a connection may keep the webhook waiting.
//!
//! hyper has one timeout for both a slow head and an idle connection, and none for a slow body or a
//! client that does not read. This sits under hyper and under TLS, and covers all four.

use std::io;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::sync::Semaphore;
use tokio::time::{Instant, Sleep, sleep};

use super::limits::{CROWDED_TIME, IDLE_TIME, REQUEST_TIME};

pub struct Patient {
    stream: TcpStream,
    /// The connections that may still be accepted.
    room: Arc<Semaphore>,
    /// Whether the last thing that happened was an answer.
    is_idle: bool,
    since: Instant,
    /// It ticks rather than following `since`, so that a request costs no change of timer.
    tick: Pin<Box<Sleep>>,
}

impl Patient {
    pub fn new(stream: TcpStream, room: Arc<Semaphore>) -> Patient {
        let tick = Box::pin(sleep(CROWDED_TIME));
        Patient { stream, room, is_idle: false, since: Instant::now(), tick }
    }

    fn enter(&mut self, is_idle: bool) {
        if self.is_idle != is_idle {
            (self.is_idle, self.since) = (is_idle, Instant::now());
        }
    }

    /// Stands in for `Pending`, and becomes an error once the time is up.
    fn wait<T>(&mut self, context: &mut Context<'_>) -> Poll<io::Result<T>> {
        loop {
            ready!(self.tick.as_mut().poll(context));
            let allowed = match self.is_idle {
                _ if self.room.available_permits() == 0 => CROWDED_TIME,
                true => IDLE_TIME,
                false => REQUEST_TIME,
            };
            let (now, deadline) = (Instant::now(), self.since + allowed);
            if now >= deadline {
                return Poll::Ready(Err(io::ErrorKind::TimedOut.into()));
            }
            self.tick.as_mut().reset(deadline.min(now + CROWDED_TIME));
        }
    }
}

impl AsyncRead for Patient {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        match Pin::new(&mut self.stream).poll_read(context, buffer) {
            Poll::Pending => self.wait(context),
            read => {
                self.enter(false);
                read
            }
        }
    }
}

impl AsyncWrite for Patient {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        let written = Pin::new(&mut self.stream).poll_write(context, bytes);
        self.enter(written.is_ready());
        if written.is_ready() { written } else { self.wait(context) }
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}
