<?xml version="1.0" encoding="UTF-8"?>
<sitemapindex xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{%- if config.site_url %}{% for name in ["sitemap-written.xml"] + config.extra.sitemaps %}
<sitemap><loc>{{ config.site_url | replace("&", "&amp;") }}{{ name }}</loc></sitemap>
{%- endfor %}{% endif %}
</sitemapindex>
