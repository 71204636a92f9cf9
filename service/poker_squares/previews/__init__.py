"""Links that show a title, a description and a picture in a chat, and lead a browser to the web client."""
