/* Includes Preact (MIT) and htm (Apache-2.0): see /static/vendor/README.md */
var Wo=function(e,t,o,n){var a;t[0]=0;for(var s=1;s<t.length;s++){var r=t[s++],i=t[s]?(t[0]|=r?1:2,o[t[s++]]):t[++s];r===3?n[0]=i:r===4?n[1]=Object.assign(n[1]||{},i):r===5?(n[1]=n[1]||{})[t[++s]]=i:r===6?n[1][t[++s]]+=i+"":r?(a=e.apply(i,Wo(e,i,o,["",null])),n.push(a),i[0]?t[0]|=2:(t[s-2]=0,t[s]=a)):n.push(i)}return n},Lo=new Map;function Uo(e){var t=Lo.get(this);return t||(t=new Map,Lo.set(this,t)),(t=Wo(this,t.get(e)||(t.set(e,t=(function(o){for(var n,a,s=1,r="",i="",c=[0],u=function(d){s===1&&(d||(r=r.replace(/^\s*\n\s*|\s*\n\s*$/g,"")))?c.push(0,d,r):s===3&&(d||r)?(c.push(3,d,r),s=2):s===2&&r==="..."&&d?c.push(4,d,0):s===2&&r&&!d?c.push(5,0,!0,r):s>=5&&((r||!d&&s===5)&&(c.push(s,0,r,a),s=6),d&&(c.push(s,d,0,a),s=6)),r=""},p=0;p<o.length;p++){p&&(s===1&&u(),u(p));for(var $=0;$<o[p].length;$++)n=o[p][$],s===1?n==="<"?(u(),c=[c],s=3):r+=n:s===4?r==="--"&&n===">"?(s=1,r=""):r=n+r[0]:i?n===i?i="":r+=n:n==='"'||n==="'"?i=n:n===">"?(u(),s=1):s&&(n==="="?(s=5,a=r,r=""):n==="/"&&(s<5||o[p][$+1]===">")?(u(),s===3&&(c=c[0]),s=c,(c=c[0]).push(2,0,s),s=0):n===" "||n==="	"||n===`
`||n==="\r"?(u(),s=2):r+=n),s===3&&r==="!--"&&(s=4,c=c[0])}return u(),c})(e)),t),arguments,[])).length>1?t:t[0]}var Qe,T,Vo,ra,se,jo,zo,Ko,Pt,ze,Ae,Jo,It,Ft,Bt,la,Ye={},Ze=[],ia=/acit|ex(?:s|g|n|p|$)|rph|grid|ows|mnc|ntw|ine[ch]|zoo|^ord|itera/i,et=Array.isArray;function ee(e,t){for(var o in t)e[o]=t[o];return e}function Dt(e){e&&e.parentNode&&e.parentNode.removeChild(e)}function Lt(e,t,o){var n,a,s,r={};for(s in t)s=="key"?n=t[s]:s=="ref"?a=t[s]:r[s]=t[s];if(arguments.length>2&&(r.children=arguments.length>3?Qe.call(arguments,2):o),typeof e=="function"&&e.defaultProps!=null)for(s in e.defaultProps)r[s]===void 0&&(r[s]=e.defaultProps[s]);return Ke(e,r,n,a,null)}function Ke(e,t,o,n,a){var s={type:e,props:t,key:o,ref:n,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:a??++Vo,__i:-1,__u:0};return a==null&&T.vnode!=null&&T.vnode(s),s}function tt(e){return e.children}function Je(e,t){this.props=e,this.context=t}function ce(e,t){if(t==null)return e.__?ce(e.__,e.__i+1):null;for(var o;t<e.__k.length;t++)if((o=e.__k[t])!=null&&o.__e!=null)return o.__e;return typeof e.type=="function"?ce(e):null}function ca(e){if(e.__P&&e.__d){var t=e.__v,o=t.__e,n=[],a=[],s=ee({},t);s.__v=t.__v+1,T.vnode&&T.vnode(s),Wt(e.__P,s,t,e.__n,e.__P.namespaceURI,32&t.__u?[o]:null,n,o??ce(t),!!(32&t.__u),a),s.__v=t.__v,s.__.__k[s.__i]=s,en(n,s,a),t.__e=t.__=null,s.__e!=o&&Yo(s)}}function Yo(e){if((e=e.__)!=null&&e.__c!=null)return e.__e=e.__c.base=null,e.__k.some(function(t){if(t!=null&&t.__e!=null)return e.__e=e.__c.base=t.__e}),Yo(e)}function qo(e){(!e.__d&&(e.__d=!0)&&se.push(e)&&!Xe.__r++||jo!=T.debounceRendering)&&((jo=T.debounceRendering)||zo)(Xe)}function Xe(){try{for(var e,t=1;se.length;)se.length>t&&se.sort(Ko),e=se.shift(),t=se.length,ca(e)}finally{se.length=Xe.__r=0}}function Zo(e,t,o,n,a,s,r,i,c,u,p){var $,d,m,h,g,_,k=n&&n.__k||Ze,v=t.length;for(c=ua(o,t,k,c,v),$=0;$<v;$++)(m=o.__k[$])!=null&&(d=m.__i!=-1&&k[m.__i]||Ye,m.__i=$,_=Wt(e,m,d,a,s,r,i,c,u,p),h=m.__e,m.ref&&d.ref!=m.ref&&(d.ref&&Ut(d.ref,null,m),p.push(m.ref,m.__c||h,m)),g==null&&h!=null&&(g=h),4&m.__u?(c=Xo(m,c,e),d.__e&&(d.__e=null)):typeof m.type=="function"&&_!==void 0?c=_:h&&(c=h.nextSibling),m.__u&=-7);return o.__e=g,c}function ua(e,t,o,n,a){var s,r,i,c,u,p=o.length,$=p,d=0;for(e.__k=new Array(a),s=0;s<a;s++)(r=t[s])!=null&&typeof r!="boolean"&&typeof r!="function"?(typeof r=="string"||typeof r=="number"||typeof r=="bigint"||r.constructor==String?r=e.__k[s]=Ke(null,r,null,null,null):et(r)?r=e.__k[s]=Ke(tt,{children:r},null,null,null):r.constructor===void 0&&r.__b>0?r=e.__k[s]=Ke(r.type,r.props,r.key,r.ref?r.ref:null,r.__v):e.__k[s]=r,c=s+d,r.__=e,r.__b=e.__b+1,i=null,(u=r.__i=da(r,o,c,$))!=-1&&($--,(i=o[u])&&(i.__u|=2)),i==null||i.__v==null?(u==-1&&(a>p?d--:a<p&&d++),typeof r.type!="function"&&(r.__u|=4)):u!=c&&(u==c-1?d--:u==c+1?d++:(u>c?d--:d++,r.__u|=4))):e.__k[s]=null;if($)for(s=0;s<p;s++)(i=o[s])!=null&&(2&i.__u)==0&&(i.__e==n&&(n=ce(i)),on(i,i));return n}function Xo(e,t,o){var n,a;if(typeof e.type=="function"){for(n=e.__k,a=0;n&&a<n.length;a++)n[a]&&(n[a].__=e,t=Xo(n[a],t,o));return t}e.__e!=t&&(t&&e.type&&!t.parentNode&&(t=ce(e)),t=o.insertBefore(e.__e,t||null));do t=t&&t.nextSibling;while(t!=null&&t.nodeType==8);return t}function da(e,t,o,n){var a,s,r,i=e.key,c=e.type,u=t[o],p=u!=null&&(2&u.__u)==0;if(u===null&&i==null||p&&i==u.key&&c==u.type)return o;if(n>(p?1:0)){for(a=o-1,s=o+1;a>=0||s<t.length;)if((u=t[r=a>=0?a--:s++])!=null&&(2&u.__u)==0&&i==u.key&&c==u.type)return r}return-1}function Ho(e,t,o){t[0]=="-"?e.setProperty(t,o??""):e[t]=o==null?"":typeof o!="number"||ia.test(t)?o:o+"px"}function Ve(e,t,o,n,a){var s,r;e:if(t=="style")if(typeof o=="string")e.style.cssText=o;else{if(typeof n=="string"&&(e.style.cssText=n=""),n)for(t in n)o&&t in o||Ho(e.style,t,"");if(o)for(t in o)n&&o[t]==n[t]||Ho(e.style,t,o[t])}else if(t[0]=="o"&&t[1]=="n")s=t!=(t=t.replace(Jo,"$1")),r=t.toLowerCase(),t=r in e||t=="onFocusOut"||t=="onFocusIn"?r.slice(2):t.slice(2),e.l||(e.l={}),e.l[t+s]=o,o?n?o[Ae]=n[Ae]:(o[Ae]=It,e.addEventListener(t,s?Bt:Ft,s)):e.removeEventListener(t,s?Bt:Ft,s);else{if(a=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{e[t]=o??"";break e}catch{}typeof o=="function"||(o==null||o===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&o==1?"":o))}}function Go(e){return function(t){if(this.l){var o=this.l[t.type+e];if(t[ze]==null)t[ze]=It++;else if(t[ze]<o[Ae])return;return o(T.event?T.event(t):t)}}}function Wt(e,t,o,n,a,s,r,i,c,u){var p,$,d,m,h,g,_,k,v,N,U,X,oe,Rt,me,Q,z=t.type;if(t.constructor!==void 0)return null;128&o.__u&&(c=!!(32&o.__u),s=[i=t.__e=o.__e]),(p=T.__b)&&p(t);e:if(typeof z=="function"){$=r.length;try{if(v=t.props,N=z.prototype&&z.prototype.render,U=(p=z.contextType)&&n[p.__c],X=p?U?U.props.value:p.__:n,o.__c?k=(d=t.__c=o.__c).__=d.__E:(N?t.__c=d=new z(v,X):(t.__c=d=new Je(v,X),d.constructor=z,d.render=$a),U&&U.sub(d),d.state||(d.state={}),d.__n=n,m=d.__d=!0,d.__h=[],d._sb=[]),N&&d.__s==null&&(d.__s=d.state),N&&z.getDerivedStateFromProps!=null&&(d.__s==d.state&&(d.__s=ee({},d.__s)),ee(d.__s,z.getDerivedStateFromProps(v,d.__s))),h=d.props,g=d.state,d.__v=t,m)N&&z.getDerivedStateFromProps==null&&d.componentWillMount!=null&&d.componentWillMount(),N&&d.componentDidMount!=null&&d.__h.push(d.componentDidMount);else{if(N&&z.getDerivedStateFromProps==null&&v!==h&&d.componentWillReceiveProps!=null&&d.componentWillReceiveProps(v,X),t.__v==o.__v||!d.__e&&d.shouldComponentUpdate!=null&&d.shouldComponentUpdate(v,d.__s,X)===!1){t.__v!=o.__v&&(d.props=v,d.state=d.__s,d.__d=!1),t.__e=o.__e,t.__k=o.__k,t.__k.some(function(ne){ne&&(ne.__=t)}),Ze.push.apply(d.__h,d._sb),d._sb=[],d.__h.length&&r.push(d),i=ce(o);break e}d.componentWillUpdate!=null&&d.componentWillUpdate(v,d.__s,X),N&&d.componentDidUpdate!=null&&d.__h.push(function(){d.componentDidUpdate(h,g,_)})}if(d.context=X,d.props=v,d.__P=e,d.__e=!1,oe=T.__r,Rt=0,N)d.state=d.__s,d.__d=!1,oe&&oe(t),p=d.render(d.props,d.state,d.context),Ze.push.apply(d.__h,d._sb),d._sb=[];else do d.__d=!1,oe&&oe(t),p=d.render(d.props,d.state,d.context),d.state=d.__s;while(d.__d&&++Rt<25);d.state=d.__s,d.getChildContext!=null&&(n=ee(ee({},n),d.getChildContext())),N&&!m&&d.getSnapshotBeforeUpdate!=null&&(_=d.getSnapshotBeforeUpdate(h,g)),me=p!=null&&p.type===tt&&p.key==null?tn(p.props.children):p,i=Zo(e,et(me)?me:[me],t,o,n,a,s,r,i,c,u),d.base=t.__e,t.__u&=-161,d.__h.length&&r.push(d),k&&(d.__E=d.__=null)}catch(ne){if(r.length=$,t.__v=null,c||s!=null){if(ne.then){for(t.__u|=c?160:128;i&&i.nodeType==8&&i.nextSibling;)i=i.nextSibling;s!=null&&(s[s.indexOf(i)]=null),t.__e=i}else if(s!=null)for(Q=s.length;Q--;)Dt(s[Q])}else t.__e=o.__e;t.__k==null&&(t.__k=o.__k||[]),ne.then||Qo(t),T.__e(ne,t,o)}}else s==null&&t.__v==o.__v?(t.__k=o.__k,t.__e=o.__e):i=t.__e=pa(o.__e,t,o,n,a,s,r,c,u);return(p=T.diffed)&&p(t),128&t.__u?void 0:i}function Qo(e){e&&(e.__c&&(e.__c.__e=!0),e.__k&&e.__k.some(Qo))}function en(e,t,o){for(var n=0;n<o.length;n++)Ut(o[n],o[++n],o[++n]);T.__c&&T.__c(t,e),e.some(function(a){try{e=a.__h,a.__h=[],e.some(function(s){s.call(a)})}catch(s){T.__e(s,a.__v)}})}function tn(e){return typeof e!="object"||e==null||e.__b>0?e:et(e)?e.map(tn):e.constructor!==void 0?null:ee({},e)}function pa(e,t,o,n,a,s,r,i,c){var u,p,$,d,m,h,g,_=o.props||Ye,k=t.props,v=t.type;if(v=="svg"?a="http://www.w3.org/2000/svg":v=="math"?a="http://www.w3.org/1998/Math/MathML":a||(a="http://www.w3.org/1999/xhtml"),s!=null){for(u=0;u<s.length;u++)if((m=s[u])&&"setAttribute"in m==!!v&&(v?m.localName==v:m.nodeType==3)){e=m,s[u]=null;break}}if(e==null){if(v==null)return document.createTextNode(k);e=document.createElementNS(a,v,k.is&&k),i&&(T.__m&&T.__m(t,s),i=!1),s=null}if(v==null)_===k||i&&e.data==k||(e.data=k);else{if(s=v=="textarea"&&k.defaultValue!=null?null:s&&Qe.call(e.childNodes),!i&&s!=null)for(_={},u=0;u<e.attributes.length;u++)_[(m=e.attributes[u]).name]=m.value;for(u in _)m=_[u],u=="dangerouslySetInnerHTML"?$=m:u=="children"||u in k||u=="value"&&"defaultValue"in k||u=="checked"&&"defaultChecked"in k||Ve(e,u,null,m,a);for(u in k)m=k[u],u=="children"?d=m:u=="dangerouslySetInnerHTML"?p=m:u=="value"?h=m:u=="checked"?g=m:i&&typeof m!="function"||_[u]===m||Ve(e,u,m,_[u],a);if(p)i||$&&(p.__html==$.__html||p.__html==e.innerHTML)||(e.innerHTML=p.__html),t.__k=[];else if($&&(e.innerHTML=""),Zo(t.type=="template"?e.content:e,et(d)?d:[d],t,o,n,v=="foreignObject"?"http://www.w3.org/1999/xhtml":a,s,r,s?s[0]:o.__k&&ce(o,0),i,c),s!=null)for(u=s.length;u--;)Dt(s[u]);i&&v!="textarea"||(u="value",v=="progress"&&h==null?e.removeAttribute("value"):h!=null&&(h!==e[u]||v=="progress"&&!h||v=="option"&&h!=_[u])&&Ve(e,u,h,_[u],a),u="checked",g!=null&&g!=e[u]&&Ve(e,u,g,_[u],a))}return e}function Ut(e,t,o){try{if(typeof e=="function"){var n=typeof e.__u=="function";n&&e.__u(),n&&t==null||(e.__u=e(t))}else e.current=t}catch(a){T.__e(a,o)}}function on(e,t,o){var n,a;if(T.unmount&&T.unmount(e),(n=e.ref)&&(n.current&&n.current!=e.__e||Ut(n,null,t)),(n=e.__c)!=null){if(n.componentWillUnmount)try{n.componentWillUnmount()}catch(s){T.__e(s,t)}n.base=n.__P=n.__n=null}if(n=e.__k)for(a=0;a<n.length;a++)n[a]&&on(n[a],t,o||typeof e.type!="function");o||Dt(e.__e),e.__c=e.__=e.__e=void 0}function $a(e,t,o){return this.constructor(e,o)}function nn(e,t,o){var n,a,s,r;t==document&&(t=document.documentElement),T.__&&T.__(e,t),a=(n=typeof o=="function")?null:o&&o.__k||t.__k,s=[],r=[],Wt(t,e=(!n&&o||t).__k=Lt(tt,null,[e]),a||Ye,Ye,t.namespaceURI,!n&&o?[o]:a?null:t.firstChild?Qe.call(t.childNodes):null,s,!n&&o?o:a?a.__e:t.firstChild,n,r),en(s,e,r),e.props.children=null}Qe=Ze.slice,T={__e:function(e,t,o,n){for(var a,s,r;t=t.__;)if((a=t.__c)&&!a.__)try{if((s=a.constructor)&&s.getDerivedStateFromError!=null&&(a.setState(s.getDerivedStateFromError(e)),r=a.__d),a.componentDidCatch!=null&&(a.componentDidCatch(e,n||{}),r=a.__d),r)return a.__E=a}catch(i){e=i}throw e}},Vo=0,ra=function(e){return e!=null&&e.constructor===void 0},Je.prototype.setState=function(e,t){var o;o=this.__s!=null&&this.__s!=this.state?this.__s:this.__s=ee({},this.state),typeof e=="function"&&(e=e(ee({},o),this.props)),e&&ee(o,e),e!=null&&this.__v&&(t&&this._sb.push(t),qo(this))},Je.prototype.forceUpdate=function(e){this.__v&&(this.__e=!0,e&&this.__h.push(e),qo(this))},Je.prototype.render=tt,se=[],zo=typeof Promise=="function"?Promise.prototype.then.bind(Promise.resolve()):setTimeout,Ko=function(e,t){return e.__v.__b-t.__v.__b},Xe.__r=0,Pt=Math.random().toString(8),ze="__d"+Pt,Ae="__a"+Pt,Jo=/(PointerCapture)$|Capture$/i,It=0,Ft=Go(!1),Bt=Go(!0),la=0;var ue,R,jt,sn,nt=0,$n=[],I=T,an=I.__b,rn=I.__r,ln=I.diffed,cn=I.__c,un=I.unmount,dn=I.__;function Ne(e,t){I.__h&&I.__h(R,e,nt||t),nt=0;var o=R.__H||(R.__H={__:[],__h:[]});return e>=o.__.length&&o.__.push({}),o.__[e]}function b(e){return nt=1,ma(hn,e)}function ma(e,t,o){var n=Ne(ue++,2);if(n.t=e,!n.__c&&(n.__=[o?o(t):hn(void 0,t),function(i){var c=n.__N?n.__N[0]:n.__[0],u=n.t(c,i);c!==u&&(n.__N=[u,n.__[1]],n.__c.setState({}))}],n.__c=R,!R.__f)){var a=function(i,c,u){if(!n.__c.__H)return!0;var p=!1,$=n.__c.props!==i;if(n.__c.__H.__.some(function(m){if(m.__N){p=!0;var h=m.__[0];m.__=m.__N,m.__N=void 0,h!==m.__[0]&&($=!0)}}),s){var d=s.call(this,i,c,u);return p?d||$:d}return!p||$};R.__f=!0;var s=R.shouldComponentUpdate,r=R.componentWillUpdate;R.componentWillUpdate=function(i,c,u){if(this.__e){var p=s;s=void 0,a(i,c,u),s=p}r&&r.call(this,i,c,u)},R.shouldComponentUpdate=a}return n.__N||n.__}function x(e,t){var o=Ne(ue++,3);!I.__s&&fn(o.__H,t)&&(o.__=e,o.u=t,R.__H.__h.push(o))}function S(e){return nt=5,de(function(){return{current:e}},[])}function de(e,t){var o=Ne(ue++,7);return fn(o.__H,t)&&(o.__=e(),o.__H=t,o.__h=e),o.__}function mn(e){var t=Ne(ue++,10),o=b();return t.__=e,R.componentDidCatch||(R.componentDidCatch=function(n,a){t.__&&t.__(n,a),o[1](n)}),[o[0],function(){o[1](void 0)}]}function fe(){var e=Ne(ue++,11);if(!e.__){for(var t=R.__v;t!==null&&!t.__m&&t.__!==null;)t=t.__;var o=t.__m||(t.__m=[0,0]);e.__="P"+o[0]+"-"+o[1]++}return e.__}function fa(){for(var e;e=$n.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(ot),t.__h.some(qt),t.__h=[]}catch(o){t.__h=[],I.__e(o,e.__v)}}}I.__b=function(e){R=null,an&&an(e)},I.__=function(e,t){e&&t.__k&&t.__k.__m&&(e.__m=t.__k.__m),dn&&dn(e,t)},I.__r=function(e){rn&&rn(e),ue=0;var t=(R=e.__c).__H;t&&(jt===R?(t.__h=[],R.__h=[],t.__.some(function(o){o.__N&&(o.__=o.__N),o.u=o.__N=void 0})):(t.__h.some(ot),t.__h.some(qt),t.__h=[],ue=0)),jt=R},I.diffed=function(e){ln&&ln(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&($n.push(t)!==1&&sn===I.requestAnimationFrame||((sn=I.requestAnimationFrame)||ha)(fa)),t.__H.__.some(function(o){o.u&&(o.__H=o.u,o.u=void 0)})),jt=R=null},I.__c=function(e,t){t.some(function(o){try{o.__h.some(ot),o.__h=o.__h.filter(function(n){return!n.__||qt(n)})}catch(n){t.some(function(a){a.__h&&(a.__h=[])}),t=[],I.__e(n,o.__v)}}),cn&&cn(e,t)},I.unmount=function(e){un&&un(e);var t,o=e.__c;o&&o.__H&&(o.__H.__.some(function(n){try{ot(n)}catch(a){t=a}}),o.__H=void 0,t&&I.__e(t,o.__v))};var pn=typeof requestAnimationFrame=="function";function ha(e){var t,o=function(){clearTimeout(n),pn&&cancelAnimationFrame(t),setTimeout(e)},n=setTimeout(o,35);pn&&(t=requestAnimationFrame(o))}function ot(e){var t=R,o=e.__c;typeof o=="function"&&(e.__c=void 0,o()),R=t}function qt(e){var t=R;e.__c=e.__(),R=t}function fn(e,t){return!e||e.length!==t.length||t.some(function(o,n){return o!==e[n]})}function hn(e,t){return typeof t=="function"?t(e):t}var l=Uo.bind(Lt);var q=(e,t,o=`${t}s`)=>`${e.toLocaleString("en")} ${e===1?t:o}`,te=(e,t,o=`${t}s`)=>e?q(e,t,o):`No ${o}`,H=e=>te(e,"die","dice"),Ht=e=>q(e,"bonus die","bonus dice");var _a={resolve:"tests Resolve",stamina:"tests Stamina",resist:"resists",reclaim:"fishes for a stone"},Re=e=>`${Math.round(e*100)}%`,Pe=e=>e==="success"||e==="critical";var st=(e,t)=>e.players.find(({player:o})=>o===t),Fe=(e,{player:t,move:o})=>`${st(e,t).name} ${_a[o]}`;function Be({sank:e,overflowed:t}){return e?t?"The Boat has sunk, and the Vessel has overflowed.":"The Boat has sunk.":t?"The Vessel has overflowed.":""}function _n(e){let{consequences:t,resistible:o,reclaimer:n,last:a}=e;return n?`An extra benefit, and ${st(e,n).name} may try for a stone.`:!t||a.move==="reclaim"?"":`${te(t,"consequence")}.${o?" Another player may resist one with a stone.":""}`}function bn({bet:e,afloat:t,sunk:o}){let n=t>=e?", won":o?", lost":"";return`Bet ${e}${n} \xB7 ${o?`sank after ${t}`:`${t} afloat`}`}function at(e){return e?`Overflow. ${`The water is ${Re(e.water)} of the way to the rim, and the Boat ${Re(e.boat)} of the way to sinking.`} ${Be(e)}`.trim():"Overflow. No game yet."}var gn=e=>e.filter(Boolean).map(t=>/[.!?…]$/.test(t)?t:`${t}.`).join(" "),rt=e=>e.mode==="overflow"?at(e.overflow):gn([e.label,e.detail,H(e.dice),e.paused&&"Paused"]),vn=e=>gn(e.news.items.map(t=>t.text).filter(t=>t!==e.label));var ba=4e3,ga=50,yn=()=>{},O=e=>yn({message:e});function wn(){let[e,t]=b(null);return yn=t,x(()=>{if(!e)return;let o=setTimeout(()=>t(null),ba+ga*e.message.length);return()=>clearTimeout(o)},[e]),l`<div class="toasts" role="status">${e&&l`<p class="toast">${e.message}</p>`}</div>`}function w({title:e,aside:t,class:o="",children:n}){let a=fe();return l`<section class="card stack ${o}" aria-labelledby=${a}>
    <div class="card-head"><h2 id=${a}>${e}</h2>${t}</div>
    ${n}
  </section>`}var y=({label:e,hint:t,class:o="",children:n})=>l`<label class="field ${o}">
    <span>${e}</span>${n}${t&&l`<small>${t}</small>`}
  </label>`;function kn(e=""){let[t,o]=b(null),n=a=>o(s=>({value:a instanceof Function?a(s?s.value:e):a}));return[t?t.value:e,n,()=>o(null)]}function F(e){let[t,o]=b({}),n={...e,...t};return{values:n,edits:t,edited:Object.keys(t).length>0,bind:a=>({value:n[a],onInput:({target:{value:s}})=>o(r=>({...r,[a]:s}))}),forget:()=>o(a=>Object.fromEntries(Object.entries(a).filter(([s,r])=>t[s]!==r)))}}function C({onSubmit:e,class:t="stack",children:o,...n}){let a=S(!1);async function s(r){if(r.preventDefault(),!a.current){a.current=!0;try{await e()}finally{a.current=!1}}}return l`<form class=${t} onSubmit=${s} ...${n}>${o}</form>`}var f=({class:e="",children:t,...o})=>l`<button type="button" class="button ${e}" ...${o}>${t}</button>`;function Gt({question:e,yes:t,onYes:o,onClose:n}){let a=S(),s=fe();x(()=>a.current.showModal(),[]);let r=()=>a.current.close();return l`<dialog ref=${a} class="card ask" aria-labelledby=${s} onClose=${n}>
    <p id=${s}>${e}</p>
    <div class="row even">
      <${f} onClick=${r}>Cancel<//>
      <${f} class="primary" onClick=${()=>(r(),o())}>${t}<//>
    </div>
  </dialog>`}function P({label:e,children:t,question:o="Are you sure?",yes:n,onConfirm:a,...s}){let[r,i]=b(!1);return l`<${f} ...${s} onClick=${()=>i(!0)}>${e??t}<//>
    ${r&&l`<${Gt} question=${o} yes=${n??e??t} onYes=${a}
      onClose=${()=>i(!1)} />`}`}function K({label:e,options:t,value:o,onChoose:n}){let a=fe();return l`<div class="field" role="group" aria-labelledby=${a}>
    <span id=${a}>${e}</span>
    <div class="choice">
      ${t.map(([s,r])=>l`<${f} aria-pressed=${s===o} onClick=${()=>n(s)}>${r}<//>`)}
    </div>
  </div>`}var W=({label:e,hint:t,on:o,onChange:n})=>l`<button type="button" class="switch" role="switch" aria-checked=${o} onClick=${()=>n(!o)}>
    <span>${e}${t&&l`<small>${t}</small>`}</span>
  </button>`,Ie=({path:e})=>l`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${e} /></svg>`;function he(e,t){let[o,n]=b([]),a=(s,r)=>s.some(i=>t(i)===t(r));return[...e,...o.filter(s=>!a(e,s))].map(s=>({key:t(s),item:s,gone:!a(e,s),editing:a(o,s),edit:()=>n(r=>[...r,s]),close:()=>n(r=>r.filter(i=>t(i)!==t(s)))}))}function lt(){let e=S();return x(()=>e.current?.focus(),[]),e}var it=class extends Error{constructor(t,o,n){super(n),this.status=t,this.code=o}},xn=e=>e instanceof Blob||typeof e=="string";function va(e){return e===void 0?{}:xn(e)?{body:e}:{headers:{"Content-Type":"application/json"},body:JSON.stringify(e)}}async function _e(e,t,o,n=xn(o)?12e4:8e3){let a,s;try{let c=AbortSignal.timeout(n);a=await fetch(t,{method:e,cache:"no-store",signal:c,...va(o)});let u=await a.text();s=a.headers.get("Content-Type")?.includes("json")?JSON.parse(u):null}catch{throw new it(0,"offline","The box did not answer. Check that it is running.")}if(a.ok)return s;let{code:r="failed",message:i=`The box answered ${a.status}.`}=s?.error??{};throw new it(a.status,r,i)}var J=e=>_e("GET",e),Sn=e=>_e("GET",e,void 0,12e4),ct=(e,t)=>_e("PUT",e,t),G=(e,t)=>_e("POST",e,t),ae=e=>_e("DELETE",e);function Cn(e,t={},o=8e3){return _e("POST","/api/commands",{request_id:pe(),...t,type:e},o)}function pe(){let e=crypto.getRandomValues(new Uint8Array(16));return Array.from(e,t=>t.toString(16).padStart(2,"0")).join("")}var ya=JSON.parse(document.getElementById("preloaded").textContent),ut=e=>ya[e]??null,Tn=e=>[...e.querySelectorAll("[src^='/static/'], link[href^='/static/']")].map(t=>t.getAttribute("src")??t.getAttribute("href")).join(),wa=Tn(document);async function En(){let e=await fetch(location.pathname).then(t=>t.ok&&t.text()).catch(()=>null);e&&Tn(new DOMParser().parseFromString(e,"text/html"))!==wa&&location.reload()}var Mn=250,ka=3e3,On=1500,xa=8e3,Sa=2e4;function dt(e,{onMessage:t,onStatus:o=()=>{},probe:n}){let a=null,s=[],r=Mn,i=0,c=(g,_)=>s.push(setTimeout(_,g));function u(){s.forEach(clearTimeout),s=[]}function p(){i+=1,u(),a&&(a.onopen=a.onmessage=a.onclose=null,a.close(),a=null)}function $(){p(),a=new WebSocket(location.origin.replace(/^http/,"ws")+e),c(On,()=>i>1&&o("offline")),c(xa,d),a.onopen=()=>{u(),s.push(setInterval(()=>a.send(new Uint8Array(1)),Sa)),r=Mn,o("live"),i>1&&En()},a.onmessage=g=>t(JSON.parse(g.data)),a.onclose=d}async function d(){p();let g=i;c(On,()=>o("offline"));let _=n&&await J(n).then(()=>!1,k=>k.status===401);g===i&&(u(),o(_?"unpaired":"offline"),!_&&(c(r,$),r=Math.min(r*2,ka)))}let m=new AbortController,h=(g,_)=>addEventListener(g,_,{signal:m.signal});return h("visibilitychange",()=>document.hidden||$()),h("pageshow",g=>g.persisted&&$()),h("online",$),h("offline",$),h("focus",()=>a||$()),$(),{send(g){return a?.readyState!==WebSocket.OPEN?!1:(a.send(JSON.stringify(g)),!0)},reopen:$,close(){m.abort(),p()}}}var Vt="/api/gm/live",An="/api/gm/state",Ca=1e4,Ta=3e3,Ea=400,Ma=2e3,Oa="The box is out of reach, so that was not sent.",Aa="The box was too slow to answer, so that was not sent.",Na="The box did not answer. See whether that happened before you try again.",Ra=e=>new Promise(t=>setTimeout(t,e));async function Pa(e,t,o){let n={request_id:pe(),...t},a=!1;for(;Date.now()<o;){try{return await Cn(e,n,Ta)}catch(s){if(s.status!==0)throw s}a=!0,await Ra(Ea)}throw Object.assign(new Error(a?Na:Aa),{status:0})}function Fa(e,t){let o,n,a=0,s=Promise.resolve(),r=dt(Vt,{probe:An,onStatus(p){(o!=="unpaired"||p==="live")&&t(o=p)},onMessage(p){a+=1,e(n=p)}});ut(Vt)||J(An).catch(p=>p.status===401&&!o&&t(o="unpaired"));function i(p,$){a!==$||JSON.stringify(p)===JSON.stringify(n)||(e(n=p),setTimeout(()=>a===$&&r.reopen(),Ma))}async function c(p,$,d){let m=a;try{let h=await Pa(p,$,d);return i(h.state,m),h}catch(h){return O(h.message),(h.status===0||h.status===401)&&r.reopen(),null}}async function u(p,$={}){if(o==="offline")return O(Oa),null;let d=Date.now()+Ca;return s=s.then(()=>c(p,$,d)),s}return{send:u,reopen:r.reopen,close:r.close}}function Nn(){let[e,t]=b(ut(Vt)),[o,n]=b("connecting"),a=de(()=>Fa(t,n),[]);return x(()=>a.close,[]),{view:e,status:o,...a}}var Ba=700,Ia=[[/iPhone/,"iPhone"],[/iPad/,"iPad"],[/Android.*Mobile/,"Android phone"],[/Android/,"Android tablet"],[/Macintosh/,"Mac"],[/Windows/,"Windows PC"]],Rn=()=>Ia.find(([e])=>e.test(navigator.userAgent))?.[1]??"Browser",zt=({name:e})=>l`<b class="pairing-key ${e}">${e.toUpperCase()}</b>`;function Da({code:e}){let t=S();return x(()=>t.current.focus(),[e]),l`<h2 ref=${t} tabindex="-1">Your code <span class="pairing-code">${e}</span></h2>
    <ol>
      <li>On the box, hold <${zt} name="scale" /> for a second, and let go.</li>
      <li>Tap <${zt} name="add" /> to choose “Pair a phone”.</li>
      <li>If the box shows ${e}, tap <${zt} name="roll" />.</li>
    </ol>
    <p class="muted">Another code is another phone's: tap SCALE until you see yours.</p>`}function Kt({onPaired:e}){let[t,o]=b(Rn),[n,a]=b(null),[s,r]=b("");function i(u){if(u.state==="paired")return e();u.code?r(""):n&&r(`The code ${n} has lapsed. Ask again.`),a(u.code)}return x(()=>{let u=new AbortController,{signal:p}=u,$;async function d(){try{let m=await J("/api/pairing");!p.aborted&&(n||m.state!=="unpaired")&&i(m)}catch{n&&!p.aborted&&r("The box is not answering. Trying again\u2026")}clearTimeout($),n&&!p.aborted&&($=setTimeout(d,Ba))}for(let m of["online","visibilitychange"])addEventListener(m,d,{signal:p});return d(),()=>(u.abort(),clearTimeout($))},[n]),l`<section class="card stack pairing">
    <h1>The GM's console</h1>
    ${n?l`<${Da} code=${n} />`:l`<p>The console shows the secret rolls, so the box must let this device in. Ask here,
            then confirm with the box's buttons. You do this only once.</p>
          <${C} onSubmit=${()=>G("/api/pairing",{name:t.trim()||Rn()}).then(i,u=>r(u.message))}>
            <${y} label="This device's name">
              <input value=${t} maxlength="80" onInput=${u=>o(u.target.value)} />
            <//>
            <button class="button primary">Ask to be the GM's</button>
          <//>`}
    <p class="error" role="alert">${s}</p>
    <a href="/">Playing? Open the players' view</a>
  </section>`}var La="M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",Wa="m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3",pt=({view:e,send:t,children:o})=>l`<div class="steps">
  <${f} class="undo" disabled=${!e.undo} onClick=${()=>t("undo")}>
    <${Ie} path=${La} /><span>Undo <span class="muted">${e.undo}</span></span>
  <//>
  <${f} disabled=${!e.redo} title=${e.redo&&`Redo ${e.redo}`} onClick=${()=>t("redo")}>
    <${Ie} path=${Wa} />Redo
  <//>
  ${o}
</div>`;var Fn="600 100px Cinzel, Georgia, serif",Pn=document.createElement("canvas").getContext("2d"),Yt=1.1,Bn=document.fonts.load(Fn).catch(()=>{});function Jt(e){return Pn.font=Fn,Pn.measureText(e).width/100}function Ua(e,t){let o=[];for(let n of e)o.length&&Jt((o.at(-1)+n).trim())<=t?o[o.length-1]+=n:o.push(n);return o.map(n=>n.trim())}function In(e,t,o,n){let a=e.split(new RegExp("(?<=[ -])"));for(let s=n;;s*=.95){let r=t/s,i=p=>s<n/2.5&&Jt(p)>r?[...p]:[p],c=Ua(a.flatMap(i),r);if(c.length*s*Yt<=o&&c.every(p=>Jt(p)<=r)||s<2)return{size:s,lines:c}}}var Dn=[[[255,140,130],[255,200,120],[34,24,50]],[[255,226,130],[255,245,200],[16,36,50]],[[90,200,255],[200,240,255],[10,34,50]],[[255,120,90],[205,60,235],[32,16,50]],[[50,90,255],[120,150,255],[10,16,50]],[[105,70,245],[215,140,240],[22,12,50]]],Ln=[[[255,225,150],[255,225,150],[44,40,34]],[[255,225,150],[255,225,150],[46,38,28]],[[255,205,90],[255,185,60],[48,34,20]],[[255,175,50],[255,135,25],[50,28,14]],[[255,135,30],[255,80,20],[50,20,12]],[[255,90,25],[255,25,35],[50,10,12]]],Wn={delve:[[255,178,50],[255,92,10],[50,28,4]],minutes:[[40,235,215],[120,245,255],[6,46,44]],hours:[[90,235,70],[205,245,70],[22,48,8]],days:[[240,90,225],[255,150,190],[50,12,40]]},Zt=[178,196,200],Un=[[58,64,66],[27,30,32]],jn={resolve:["success","dropped","sank","overflowed","sank_and_overflowed","exhausted"],stamina:["success","critical","spilled","sank","overflowed","sank_and_overflowed","exhausted"],resist:["success","dropped","sank","overflowed","sank_and_overflowed"],reclaim:["success","dropped","spilled","sank","overflowed","sank_and_overflowed"]},De={success:"Success",critical:"Critical",spilled:"Spilled",dropped:"Dropped",exhausted:"Empty glass",sank:"The Boat sank",overflowed:"Overflowed",sank_and_overflowed:"Sank and overflowed"},qn={sank:"The characters are lost, and the world is saved.",overflowed:"The characters survive, and the world pays.",both:"The characters are lost, and the world pays.",null:"The Boat still floats, and the water holds."};var ja=[40,150,255],Hn=[0,1,2,3,4,5],Gn=({mode:e,scale:t,dice:o})=>t==="daily"?Dn[o]:Wn[t??e]??Ln[o],qa=(e,t,o)=>e.map((n,a)=>Math.trunc(n+(t[a]-n)*o)),Xt=e=>`rgb(${e.join(" ")})`,Vn=e=>e.paused?Zt:e.mode==="overflow"?ja:Gn(e)[0];function zn(e){let{dice:t}=e;if(e.paused)return Hn.map(s=>s<t?Zt:Un[s%2]);let[o,n,a]=Gn(e);return Hn.map(s=>s<t?qa(o,n,s/Math.max(t-1,2)):a)}var $t=90,mt=71,Ha=2.6;function ft(e,t,o){let n=t*Math.PI/3+o*Ha/e;return`${(e*Math.sin(n)).toFixed(2)} ${(-e*Math.cos(n)).toFixed(2)}`}var Ga=[0,1,2,3,4,5].map(e=>`M${ft($t,e,1)}A${$t} ${$t} 0 0 1 ${ft($t,e+1,-1)}L${ft(mt,e+1,-1)}A${mt} ${mt} 0 0 0 ${ft(mt,e,1)}Z`);function Kn({text:e,name:t,y:o,width:n,height:a,largest:s}){let[r,i]=b(!1);x(()=>{Bn.then(()=>i(!0))},[]);let{size:c,lines:u}=de(()=>In(e,n,a,s),[e,r]),p=$=>o+c*(.35+Yt*($-(u.length-1)/2));return l`
    <text class=${t} font-size=${c.toFixed(2)}>
      ${u.map(($,d)=>l`<tspan x="0" y=${p(d).toFixed(2)}>${d?" ":""}${$}</tspan>`)}
    </text>
  `}function Va({spent:e}){let t=-43+e*2.6;return l`
    <g class="clock-torch">
      <path class="clock-brass" d="M-2.8 ${t}h5.6L1.4 -23h-2.8ZM-4.2 ${t}h8.4v2.6h-8.4Z" />
      <g transform="translate(0 ${t-.6}) scale(${1.1-e*.1})">
        <path fill="#ff8324" d="M0 0C-8 0-7-7-3.5-10-3-8-2-8-2-8-2-12 0-15 2-17 1-11 11-3 0 0Z" />
        <path fill="#ffe296" d="M0 0C-4-1-3-4 .5-8 1-5 5-1 0 0Z" />
      </g>
    </g>
  `}function za({view:e}){if(e.paused)return l`<path class="clock-pause" d="M-8-49h5.5v20h-5.5ZM2.5-49h5.5v20h-5.5Z" />`;if(e.torch)return l`<${Va} spent=${e.dice} />`;if(e.scale!=="daily")return l`<path class="clock-line" d="M-8-50h16M-8-29h16M-6-50c0 11 12 10 12 21M6-50c0 11-12 10-12 21M-2-32h4" />`;if(e.dice>3)return l`<path class="clock-brass" d="M1-50a10.5 10.5 0 1 0 9 15A9 9 0 0 1 1-50Z" />`;let t=[-90,-45,0,45,90,...e.dice%3?[135,180,225]:[]];return l`
    <g transform="translate(0 ${e.dice%3?-40:-34})">
      <path class="clock-brass" d="M-6 0a6 6 0 0 1 12 0${e.dice%3?"a6 6 0 0 1-12 0":"v1h-12"}Z" />
      ${t.map(o=>l`<path class="clock-line" d="M0-9v-3" transform="rotate(${o})" />`)}
    </g>
  `}function Jn({view:e}){return l`
    <svg class="clock-dial" viewBox="-100 -100 200 200" role="img" aria-label=${rt(e)}
      style=${{"--tint":Xt(Vn(e))}}>
      <circle class="clock-plate" r="97" />
      <circle class="clock-face" r="65" />
      ${zn(e).map((t,o)=>l`
        <path class="clock-segment ${o<e.dice?"lit":""}" d=${Ga[o]} style=${{color:Xt(t)}} />
      `)}
      <${za} view=${e} />
      <${Kn} name="clock-label" text=${e.label} y=${0} width=${114} height=${42} largest=${26} />
      <${Kn} name="clock-detail" text=${e.detail} y=${30} width=${98} height=${16} largest=${10} />
      <text class="clock-count" y="51">${e.paused?"Paused":H(e.dice)}</text>
    </svg>
  `}var Ka={1:[4],2:[2,6],3:[2,4,6],4:[0,2,6,8],5:[0,2,4,6,8],6:[0,2,3,5,6,8]},ht=({face:e})=>l`
  <svg class="pips ${e===1?"one":e?"":"blank"}" viewBox="0 0 36 36" aria-hidden="true">
    <rect x="0.75" y="0.75" width="34.5" height="34.5" rx="7" />
    ${Ka[e]?.map(t=>l`
      <circle cx=${9+9*(t%3)} cy=${9+9*Math.floor(t/3)} r=${e===1?5:3.2} />
    `)}
  </svg>
`;function be({roll:e}){if(!e)return null;let t=e.faces?`Rolled ${e.faces.join(", ")}`:`${H(e.count)}, faces not shown`;return l`
    <span class="roll-faces" role="img" aria-label=${t}>
      ${(e.faces??Array(e.count).fill(null)).map(o=>l`<${ht} face=${o} />`)}
    </span>
  `}function Ja({count:e,answer:t}){let[o,n]=b([]),a=o.length===e,s=Array.from({length:e},(r,i)=>o[i]??null);return l`<div class="keypad">
      ${[1,2,3,4,5,6].map(r=>l`<button type="button" aria-label="Face ${r}" disabled=${a}
          onClick=${()=>n(i=>[...i,r].slice(0,e))}><${ht} face=${r} /></button>`)}
    </div>
    <div class="row">
      <span class="grow roll-faces" role="status">
        ${s.map(r=>l`<${ht} face=${r} />`)}<span class="spoken">${o.join(", ")}</span>
      </span>
      <${f} disabled=${!o.length} onClick=${()=>n(o.slice(0,-1))}>Back<//>
      <${f} class="primary" disabled=${!a} onClick=${()=>t({faces:o})}>Done<//>
    </div>`}function Yn({awaiting:e,send:t}){let[o,n]=b(!1);async function a(s){o||(n(!0),await t("answer_roll",s),n(!1))}return l`<${w} class="throw" title="Throw ${H(e.count)}${e.secret?" in secret":""}"
    aside=${l`<${f} onClick=${()=>t("cancel_roll")}>Call off<//>`}>
    ${e.wants==="faces"?l`<${Ja} count=${e.count} answer=${a} />`:l`<div class="pairs" role="group" aria-label="Any 1?">
          <button type="button" class="action action-clear" onClick=${()=>a({any_one:!1})}>
            <b>No 1</b> <span>Nothing happens</span>
          </button>
          <button type="button" class="action action-roll" onClick=${()=>a({any_one:!0})}>
            <b>Any 1</b> <span>A Complication</span>
          </button>
        </div>`}
  <//>`}function Ya({view:e,send:t}){let o=e.mode==="clock"?"Risky":"Reckless",n=[["add","Add",e.dice===5?"The sixth die rolls":"Time-Consuming"],["roll","Roll",o],["add_and_roll","Add and roll","Both at once"],["clear","Clear",e.dice?`Roll ${H(e.dice)}, then empty`:"No dice yet"]];return l`<div class="pairs">
    ${n.map(([a,s,r])=>l`<button type="button" class="action action-${a}"
        disabled=${e.paused||a==="clear"&&!e.dice} onClick=${()=>t(a)}>
        <b>${s}</b> <span>${r}</span>
      </button>`)}
  </div>`}function Qt({view:e,send:t}){return l`<section class="actions" aria-label="Actions">
    ${e.awaiting?l`<${Yn} key=${e.news.beat} awaiting=${e.awaiting} send=${t} />`:l`<${Ya} view=${e} send=${t} />`}
    <${pt} view=${e} send=${t}>
      <${f} class=${e.paused?"primary":""} disabled=${!!e.awaiting}
        onClick=${()=>t(e.paused?"resume":"pause")}>${e.paused?"Resume":"Pause"}<//>
    <//>
  </section>`}var Zn=32,Za="The box did not answer. Check your campaigns before you try again.";async function Xn(e,t){let o=await fetch(e,t).catch(()=>Promise.reject(new Error(Za)));if(o.ok)return o;let n=await o.json().catch(()=>null);throw new Error(n?.error?.message??`The box answered ${o.status}.`)}async function Xa(e){let t=await Xn(`/api/gm/campaign${e?"?incomplete=true":""}`),o=decodeURIComponent(t.headers.get("Content-Disposition").split("UTF-8''").pop()),n=URL.createObjectURL(await t.blob());return Object.assign(document.createElement("a"),{href:n,download:o}).click(),setTimeout(()=>URL.revokeObjectURL(n),6e4),{message:`Downloaded ${o}.`}}async function Qa(e){if(e.size>Zn*1e6)throw new Error(`A campaign file is at most ${Zn} MB. Choose a backup.`);let t=await Xn("/api/gm/campaigns",{method:"POST",body:e}),{name:o,tables_moved:n}=await t.json(),a=Object.keys(n).length?" Where its tables differ from yours, both are kept.":"";return{message:`Imported \u201C${o}\u201D.${a}`,name:o}}function eo({view:e,send:t}){let[{busy:o,message:n,error:a,name:s},r]=b({}),i=S();async function c(p,$){o||(r({busy:!0,message:p}),r(await $().catch(d=>({error:d.message}))))}async function u({target:p}){let[$]=p.files;$&&await c("Checking and importing\u2026",()=>Qa($)),p.value=""}return l`<${w} title="Backup">
    <p class="muted">One file holds this campaign with its undo history, log and tables. An import never replaces anything.</p>
    ${!e.saved&&l`<p class="error">The box is not saving, so a backup will miss the latest commands.</p>`}
    <div class="row even">
      <${f} aria-disabled=${!!o} onClick=${()=>c("Packing\u2026",()=>Xa(!e.saved))}>Download backup<//>
      <${f} aria-disabled=${!!o} onClick=${()=>o||i.current.click()}>Import a campaign<//>
    </div>
    <input ref=${i} type="file" hidden aria-label="Campaign file" onChange=${u} />
    <p role="status" class=${a?"error":n?"":"spoken"}>${a??n}</p>
    ${s!==e.campaign&&e.campaigns.includes(s)&&l`<${f} class="primary" onClick=${()=>t("open_campaign",{name:s})}>Open it<//>`}
  <//>`}var er=[["table","The table"],["gm","Only the GM"]];function Qn({label:e,setting:t,least:o,view:n,send:a}){let{values:s,bind:r,forget:i}=F({level:n.device[t]});async function c(u){await a("set_device",{[t]:Number(u.target.value)}),i()}return l`<${y} label="${e}: ${s.level}%">
    <input type="range" min=${o} max="100" step="5" ...${r("level")} onChange=${c} />
  <//>`}function to({view:e,send:t}){return l`<${w} title="The box">
    <${Qn} label="Brightness" setting="brightness" least="5" view=${e} send=${t} />
    <${Qn} label="Volume" setting="volume" least="0" view=${e} send=${t} />
    <${W} label="Calm lights" hint="No flicker or flashes" on=${e.device.calm}
      onChange=${o=>t("set_device",{calm:o})} />
    <${K} label="Who can see its screen" options=${er} value=${e.device.screen_faces}
      onChoose=${o=>t("set_device",{screen_faces:o})} />
  <//>`}var ge=(e,t)=>Object.fromEntries(t.map((o,n)=>[`${e} ${n+1}`,o])),es=(e,t)=>Object.keys(t).filter(o=>o.startsWith(`${e} `)),ve=(e,t)=>es(e,t).map(o=>t[o].trim()),_t=({kind:e,form:t})=>l`<div class="pairs">
  ${es(e,t.values).map(o=>l`<${y} label=${o}><input required maxlength="80" ...${t.bind(o)} /><//>`)}
</div>`;function oo({view:e,send:t}){let{calendar:o,today:n}=e,a=F({day:n.day,month:n.month,year:n.year}),s=F({...ge("Day",o.day_names),...ge("Month",o.month_names),...ge("Season",o.season_names)}),r=async(p,$)=>await t("set_calendar",$)&&p.forget(),i=()=>r(a,Object.fromEntries(Object.entries(a.values).map(([p,$])=>[p,Number($)]))),c=()=>r(s,{day_names:ve("Day",s.values),month_names:ve("Month",s.values),season_names:ve("Season",s.values)}),u=(p,$)=>l`<input type="number" inputmode="numeric" required min="1" max=${$} ...${a.bind(p)} />`;return l`<${w} title="Calendar">
    <div><p class="today">${n.words}</p><p class="muted">${n.season} of year ${n.year}</p></div>
    <${W} label="Show the date to players" on=${o.shown}
      onChange=${p=>t("set_calendar",{shown:p})} />
    <${C} onSubmit=${i}>
      <div class="date">
        <${y} label="Day">${u("day",36)}<//>
        <${y} label="Month">
          <select ...${a.bind("month")}>
            ${o.month_names.map((p,$)=>l`<option value=${$+1}>${p}</option>`)}
          </select>
        <//>
        <${y} label="Year">${u("year",99999)}<//>
      </div>
      <${f} type="submit" class=${a.edited?"primary":""} disabled=${!a.edited}>Set the date<//>
    <//>
    <details>
      <summary>Rename days, months and seasons</summary>
      <${C} onSubmit=${c}>
        ${["Day","Month","Season"].map(p=>l`<${_t} kind=${p} form=${s} />`)}
        <${f} type="submit" class="primary" disabled=${!s.edited}>Save the calendar's names<//>
      <//>
    </details>
  <//>`}function no({view:e,send:t}){let o=F({name:e.campaign}),n=F({name:""}),a=e.campaigns.filter(r=>r!==e.campaign),s=(r,i)=>async()=>await t(r,{name:i.values.name.trim()})&&i.forget();return l`<${w} title="Campaigns">
    <${C} class="row fields" onSubmit=${s("rename_campaign",o)}>
      <${y} label="This campaign"><input required maxlength="80" ...${o.bind("name")} /><//>
      <${f} type="submit" disabled=${o.values.name.trim()===e.campaign}>Rename<//>
    <//>
    ${a.length>0&&l`<ul class="rows">
      ${a.map(r=>l`<li key=${r} class="row">
          <b class="grow">${r}</b>
          <${f} aria-label="Open ${r}"
            onClick=${async()=>await t("open_campaign",{name:r})&&o.forget()}>Open<//>
          <${P} label="Delete" class="danger" aria-label="Delete ${r}" yes="Delete for good"
            question="Delete “${r}” and its log? Undo cannot bring it back."
            onConfirm=${()=>t("delete_campaign",{name:r})} />
        </li>`)}
    </ul>`}
    <${C} class="row fields" onSubmit=${s("new_campaign",n)}>
      <${y} label="New campaign"><input required maxlength="80" ...${n.bind("name")} /><//>
      <${f} type="submit">Begin<//>
    <//>
  <//>`}var bt=e=>e.characters.filter(({side:t})=>t==="party"),V=(e,t)=>e.characters.find(({character:o})=>o===t)?.name??"The party";function re(e,t,o){let a=[...(e.toLowerCase().match(/[\p{L}\p{N}]+/gu)??[o]).join("-")].slice(0,50).join(""),s=a;for(let r=2;t.some(i=>i[o]===s);r+=1)s=`${a}-${r}`;return s}var gt=e=>Array.from({length:e},(t,o)=>o+1),B=({title:e,children:t})=>l`<details class="fold"><summary>${e}</summary><div class="stack">${t}</div></details>`,D=({of:e,label:t,...o})=>l`<${f} aria-label="${e}: ${t}" ...${o}>${t}<//>`,L=(e,t,o="",n={})=>({name:e,label:t,value:o,wide:!0,required:!0,maxlength:80,...n}),E=(e,t,o,n,a,s={})=>({name:e,label:t,value:o,min:n,max:a,type:"number",inputmode:"numeric",required:!0,...s}),Z=(e,t,o,n=o[0][0])=>({name:e,label:t,options:o,value:n}),Y=(e,t,o=!1)=>({name:e,label:t,value:o,type:"checkbox"}),so=(e,t,o)=>({name:e,label:t,value:o.join(`
`),rows:o.length+1});function tr({type:e,rows:t},o){return t?o.split(`
`).map(n=>n.trim()).filter(Boolean):e==="checkbox"?o:e==="number"&&o!==""?Number(o):o.trim()||void 0}function or({field:{name:e,label:t,options:o,wide:n,...a},form:s}){let r=s.bind(e);return a.type==="checkbox"?l`<label class="tick"><input type="checkbox" checked=${r.value}
      onChange=${({target:i})=>r.onInput({target:{value:i.checked}})} />${t}</label>`:l`<${y} label=${t} class=${n||a.rows?"wide":""}>
    ${o?l`<select ...${r}>${o.map(([i,c])=>l`<option value=${i}>${c}</option>`)}</select>`:l`<${a.rows?"textarea":"input"} ...${a} ...${r} />`}
  <//>`}function A({fields:e,submit:t,onSave:o,children:n}){let a=e.filter(Boolean),s=F(Object.fromEntries(a.map(c=>[c.name,c.value]))),r=c=>Object.fromEntries(c.map(u=>[u.name,tr(u,s.values[u.name])]));return l`<${C} class="entry" aria-label=${t} onSubmit=${async()=>await o(r(a),r(a.filter(c=>c.name in s.edits)))&&s.forget()}>
    ${a.map(c=>l`<${or} key=${c.name} field=${c} form=${s} />`)}
    <div class="row even wide"><button class="button">${t}</button>${n}</div>
  <//>`}function vt({news:e},t){let[o,n]=b(null);return x(()=>{let a=e.items.find(s=>s.kind===t&&s.roll);a?n(a):e.items.some(s=>["undo","campaign"].includes(s.kind))&&n(null)},[e.beat]),[o,n]}var yt=({latest:e})=>l`<div class="latest-roll" role="status">
    ${e&&l`<${be} roll=${e.roll} /><b>${e.text}</b>`}
  </div>`;var ts=e=>O(e.message),os=e=>ae(`/api/gm/seats/${e}`).catch(ts);function nr({who:e,seats:t,pools:o,send:n}){let{character:a,name:s}=e,r=c=>n("edit_character",{character:a,...c}),i=e.side==="gm"?e.shown?"yours":"yours, hidden":t.length?"seated":"no phone";return l`<${B} title=${l`<b>${s}</b> <small>${i}</small>`}>
    ${t.map(({id:c})=>l`<${D} key=${c} of=${s} label="Free the seat" onClick=${()=>os(c)} />`)}
    ${e.side==="gm"&&l`<${W} label="Show ${s} to players" on=${e.shown} onChange=${c=>r({shown:c})} />`}
    <${A} submit="Save ${s}" onSave=${(c,u)=>r(u)}
      fields=${[L("name","Name",s,{wide:!o}),o&&E("points","Total",e.points,0,99)]}>
      <${P} label="Remove" aria-label="Remove ${s}" class="danger" question="Remove ${s}?"
        onConfirm=${()=>n("remove_character",{character:a})} />
    <//>
  <//>`}function ao({view:e,send:t}){let{on:o,limits:n}=e.ready_pools,a=s=>t("add_character",{character:re(s.name,e.characters,"character"),...s});return l`<${w} title="Characters" class="economy ${e.claims.length?"claimed":""}">
    ${e.claims.map(({id:s,character:r,code:i})=>l`<div key=${s} class="stack waiting" role="group" aria-label="Claim ${i}">
        <p>A phone that shows <b>${i}</b> asks to play <b>${V(e,r)}</b>.</p>
        <div class="row even">
          <${D} of=${V(e,r)} label="Approve" class="primary" onClick=${()=>G("/api/gm/seats",{id:s}).catch(ts)} />
          <${D} of=${V(e,r)} label="Turn down" onClick=${()=>os(s)} />
        </div>
      </div>`)}
    <div>
      ${e.characters.map(s=>l`<${nr} key=${s.character} who=${s} pools=${o} send=${t}
          seats=${e.seats.filter(r=>r.character===s.character)} />`)}
      <${B} key="new character" title="New character">
        <${A} submit="Add the character" onSave=${a} fields=${[L("name","Character's name"),o&&Z("side","Side",[["party","The party"],["gm","Yours, hidden"]]),o&&E("points","Points","",0,99,{required:!1,placeholder:n.per_adventure})]} />
      <//>
    </div>
  <//>`}function sr({roll:e}){return e?l`<dd>
    <${be} roll=${e} />
    <p class=${e.complication?"error":"muted"}>${e.complication?"A Complication":"Nothing happens"}</p>
  </dd>`:l`<dd class="muted">None yet</dd>`}function ro({view:e}){return l`<section class="card glance" aria-label="The clock">
    <${Jn} view=${e} />
    <dl>
      <div><dt>${e.dice?`With ${H(e.dice)}`:"If rolled now"}</dt>
        <dd><b class="odds">${e.odds.toFixed(1)}%</b> <span class="muted">risk</span></dd></div>
      <div><dt>Last roll${e.last_roll?.secret&&", secret"}</dt><${sr} roll=${e.last_roll} /></div>
    </dl>
  </section>`}function ns(){let e=S();return x(()=>(e.current.focus(),e.current.select()),[]),e}function ar({name:e,onSave:t,onClose:o}){let[n,a]=b(e);return l`<${C} class="device-form" onSubmit=${async()=>await t(n)&&o()}>
    <${y} label="New name">
      <input ref=${ns()} value=${n} required maxlength="80"
        onInput=${s=>a(s.target.value)} />
    <//>
    <button class="button primary">Save</button>
    <${f} onClick=${o}>Cancel<//>
  <//>`}function rr({device:e,change:t}){let[o,n]=b(!1),a=S(),s=`/api/devices/${e.id}`,r=e.this?"This device":e.kind==="token"?"Token":"Browser",i=e.this?"Revoke this device? The console closes until you pair it again.":`Revoke \u201C${e.name}\u201D? It stops working at once.`,c=()=>(a.current.querySelector("button").focus(),n(!1));return l`<li ref=${a}>
    <span class="device-name">${e.name}<small class=${e.this?"own":"muted"}>${r}</small></span>
    <${f} aria-label="Rename ${e.name}" onClick=${()=>n(!0)}>Rename<//>
    <${P} label="Revoke" aria-label="Revoke ${e.name}" question=${i}
      onConfirm=${()=>t(ae(s))} />
    ${o&&l`<${ar} name=${e.name} onClose=${c} onSave=${u=>t(ct(s,{name:u}))} />`}
  </li>`}function lr({token:e,onClose:t}){let o=ns();function n(){o.current.select(),O(document.execCommand("copy")?"Copied":"Copy the selected text by hand.")}return l`<div class="stack">
    <${y} label="Your new token" hint="Copy it now: it is shown only once. Send it as Authorization: Bearer TOKEN.">
      <input ref=${o} class="device-token" readonly value=${e} />
    <//>
    <div class="row even">
      <${f} class="primary" onClick=${n}>Copy<//>
      <${f} onClick=${t}>Done<//>
    </div>
  </div>`}function lo(){let[e,t]=b([]),[o,n]=b(""),[a,s]=b(""),[r,i]=b(null),c=p=>p.then($=>(t($.devices),n(""),$),$=>(n($.message),null));x(()=>{let p=()=>document.hidden||c(J("/api/devices")),$=new AbortController;for(let d of["online","focus","visibilitychange","hashchange"])addEventListener(d,p,{signal:$.signal});return p(),()=>$.abort()},[]);async function u(){let p=await c(G("/api/devices",{name:a}));p&&(i(p.token),s(""))}return l`<${w} title="Devices">
    <ul class="devices">
      ${e.map(p=>l`<${rr} key=${p.id} device=${p} change=${c} />`)}
    </ul>
    ${o&&l`<p class="error" role="alert">${o}</p>`}
    ${r?l`<${lr} token=${r} onClose=${()=>i(null)} />`:l`<${C} class="device-form" onSubmit=${u}>
          <${y} label="Token for a script">
            <input value=${a} required maxlength="80" placeholder="Stream Deck"
              onInput=${p=>s(p.target.value)} />
          <//>
          <button class="button">Make token</button>
        <//>`}
  <//>`}var Le={hours:1,days:24,weeks:144},ss=999;function ir(e){let t=Object.keys(Le).filter(n=>e/Le[n]<=ss),o=t.findLast(n=>e%Le[n]===0)??t[0];return{amount:Math.ceil(e/Le[o]),unit:o}}var as=({bind:e,label:t,focus:o,children:n})=>l`
  <${y} label=${t}>
    <input ref=${o} required maxlength="80" placeholder="Torch" ...${e("name")} />
  <//>
  <div class="row fields">
    <${y} label="Lasts"><input type="number" inputmode="numeric" required min="1" max=${ss} ...${e("amount")} /><//>
    <${y} label="Unit">
      <select ...${e("unit")}>${Object.keys(Le).map(a=>l`<option>${a}</option>`)}</select>
    <//>
    ${n}
  </div>`,rs=({amount:e,unit:t})=>({amount:Number(e),unit:t}),ls=(e,t)=>e("add_effect",{effect:pe().slice(0,8),name:t.name.trim(),...rs(t)});function cr({item:e,gone:t,close:o,send:n}){let{values:a,edits:s,bind:r}=F({name:e.name,...ir(e.hours_left)}),i="amount"in s||"unit"in s?rs(a):{},c=()=>n("edit_effect",{effect:e.effect,name:a.name.trim(),...i});return l`<${C} aria-label="Edit ${e.name}"
    onSubmit=${async()=>await(t?ls(n,a):c())&&o()}>
    <${as} bind=${r} label="Name" focus=${lt()} />
    ${t&&l`<p class="error">It has ended. Saving starts it again.</p>`}
    <div class="row even">
      <${f} onClick=${o}>Cancel<//><${f} type="submit" class="primary">Save<//>
    </div>
  <//>`}function ur({item:e,edit:t,view:o,send:n}){let a=q(e.hours_left,"hour"),s=o.mode==="time"?`${e.words} left`:`${a} left, shown as \u201C${e.words}\u201D`;return l`<div class="row">
    <p class="grow"><b>${e.name}</b><small>${s}</small></p>
    <${f} aria-label="Edit ${e.name}" onClick=${t}>Edit<//>
    <${f} aria-label="End ${e.name}" onClick=${()=>n("end_effect",{effect:e.effect})}>End<//>
  </div>`}function io({view:e,send:t}){let o=he(e.effects,r=>r.effect),{values:n,bind:a,forget:s}=F({name:"",amount:1,unit:"hours"});return l`<${w} title="Effects">
    ${o.length===0?l`<p class="muted">Torches, spells and curses run down as the pool clears. Players see them too.</p>`:l`<ul class="rows">
          ${o.map(r=>l`<li key=${r.key}><${r.editing?cr:ur} ...${r} view=${e} send=${t} /></li>`)}
        </ul>`}
    ${e.mode==="pool"&&l`<p class="muted">The Tension Pool keeps no time, so effects stand still.</p>`}
    <${C} onSubmit=${async()=>await ls(t,n)&&s()}>
      <${as} bind=${a} label="New effect"><${f} type="submit" class="primary">Start<//><//>
    <//>
  <//>`}var dr=150;function pr(e){let t=[];for(let{moment:o,lines:n}of e.flatMap(a=>[...a.moments].reverse()))t.at(-1)?.moment!==o&&t.push({moment:o,lines:[]}),t.at(-1).lines.push(...[...n].reverse());return t}function $r(e,t){let[o,n]=b({pages:null,error:""});return x(()=>{let a=!0;async function s(){let c=[await J("/api/gm/log")];for(;a&&c.length<t&&c.at(-1).before!==null;)c.push(await J(`/api/gm/log?before=${c.at(-1).before}`));a&&n({pages:c,error:""})}let r=({message:c})=>a&&n(u=>({...u,error:c})),i=setTimeout(()=>s().catch(r),o.pages?dr:0);return()=>{a=!1,clearTimeout(i)}},[e,t]),o}var mr=({text:e,players:t})=>l`<li class=${t===e?"":"log-secret"}>
    ${e}
    ${t!==e&&l`<small>${t?`Players saw: ${t}`:"Only you know"}</small>`}
  </li>`,is=({whose:e,path:t,query:o=""})=>l`<div class="row">
    <span class="grow">${e}</span>
    <a class="button" download href="${t}.md${o}" aria-label="${e} as Markdown">Markdown</a>
    <a class="button" download href="${t}.csv${o}" aria-label="${e} as CSV">CSV</a>
  </div>`;function co({view:e}){let[t,o]=b(1),{pages:n,error:a}=$r(e,t),s=S(),r=pr(n??[]),i=n&&n.at(-1).before!==null;function c(){s.current.focus({preventScroll:!0}),o(t+1)}return l`<${w} title="Log" aside=${l`<small>Newest first</small>`}>
    <details class="log-exports">
      <summary>Download</summary>
      <div class="stack">
        <${is} whose="GM's log" path="/api/gm/log" query=${e.saved?"":"?incomplete=true"} />
        ${e.saved&&l`<${is} whose="Players' log" path="/api/log" />`}
        <small>The players' log holds only what the table was told.</small>
      </div>
    </details>
    ${!e.saved&&l`<p class="error">The box is not saving, so the log and its downloads miss the latest commands.</p>`}
    ${a&&l`<p class="error" role="alert">${a}</p>`}
    ${n&&!r.length&&l`<p class="muted">Nothing has happened yet.</p>`}
    ${r.map(({moment:u,lines:p})=>l`<div class="log-moment">
        <h3>${u}</h3>
        <ul>${p.map(mr)}</ul>
      </div>`)}
    <div class="stack" ref=${s} tabindex="-1">
      ${i&&l`<${f} onClick=${c}>Show earlier<//>`}
      ${!i&&r.length>0&&l`<small>The campaign begins here.</small>`}
    </div>
  <//>`}var fr=[["clock","Tension Clock"],["pool","Tension Pool"],["time","Time Pool"],["overflow","Overflow"]],hr={clock:[["daily","Daily"],["delve","Delve"]],time:[["minutes","Minutes"],["hours","Hours"],["days","Days"]]},_r=[0,1,2,3,4,5].map(e=>[e,String(e)]);function uo({view:e,send:t}){let[o,n]=b(null);function a(s){s!==e.scale&&(e.mode==="time"&&e.dice?n(s):t("set_scale",{scale:s,may_roll:!1}))}return l`<${w} title="Mode and scale">
    <${K} label="Mode" options=${fr} value=${e.mode}
      onChoose=${s=>s!==e.mode&&t("set_mode",{mode:s})} />
    ${e.scale&&l`<${K} label="Scale" options=${hr[e.mode]} value=${e.scale} onChoose=${a} />`}
    ${e.mode!=="overflow"&&l`<${K} label="Set the dice, with no roll" options=${_r} value=${e.dice}
      onChoose=${s=>s!==e.dice&&t("set_dice",{count:s})} />`}
    ${o&&l`<${Gt} question="Changing to ${o} rolls the pool and empties it." yes="Roll and change"
      onYes=${()=>t("set_scale",{scale:o})} onClose=${()=>n(null)} />`}
  <//>`}var We=-24,Ue=34,wt=21,po=`M-60 ${We}C-60 16-42 ${Ue}-20 ${Ue}H20C42 ${Ue} 60 16 60 ${We}`,br=`M-27 0C-27 14-18 ${wt}-9 ${wt}H9C18 ${wt} 27 14 27 0`,gr=`M-70 0${"q7-1.6 14 0t14 0".repeat(5)}V70H-70Z`,vr=[[0,16.5],[-8,16],[8,16],[-4,11],[4.5,11],[-13,11],[13,11],[0,5.5],[-9,5.5],[9,5.5],[-18,5.5],[18,5.5]],yr={water:0,boat:0,boat_stones:0,tests:0};function cs({name:e,share:t,side:o}){let n=`M${o*11} 84.3A85 85 0 0 ${o<0?1:0} ${o*11} -84.3`;return l`<g class="gauge ${e}">
    <path class="gauge-track" d=${n} />
    <path class="gauge-level" d=${n} pathLength="100" style=${{strokeDasharray:`${t*100} 200`,opacity:t?1:0}} />
  </g>`}var us=({name:e,words:t,value:o,x:n})=>l`<g class=${e}>
  <text class="bowls-value" x=${n} y="53">${o}</text>
  <text class="bowls-name" x=${n} y="62">${t}</text>
</g>`;function ds({game:e}){let{water:t,boat:o,boat_stones:n,sank:a,overflowed:s,variant:r}=e??yr,i=fe(),c=4+(We-4)*t,u=a?Ue-wt-3:c-15*(1-o),p=r&&!a?Math.max(...e.players.map(d=>d.sunk?0:d.afloat)):n,$=e?.ended?"The End":e?.last_round?"Last round":"Overflow";return l`<svg class="clock-dial bowls-dial" viewBox="-100 -100 200 200" role="img" aria-label=${at(e)}>
    <clipPath id=${i}><path d="${po}Z" /></clipPath>
    <circle class="clock-plate" r="97" />
    <circle class="bowls-face" r="76" />
    <${cs} name="of-water" share=${t} side=${-1} />
    <${cs} name="of-boat" share=${o} side=${1} />
    <text class="bowls-title ${e?.last_round?"dire":""}" y="-46">${$}</text>
    <path class="bowls-glass" d=${po} />
    <g clip-path="url(#${i})">
      <path class="bowls-water bowls-moving" d=${gr} style=${{transform:`translateY(${c}px)`}} />
    </g>
    <g class="bowls-moving" style=${{transform:`translateY(${u}px) rotate(${a?-9:0}deg)`}}>
      <path class="bowls-boat ${a?"swamped":""}" d=${br} />
      ${vr.slice(0,p).map(([d,m],h)=>l`<ellipse class="bowls-stone tone-${h%3}" cx=${d} cy=${m} rx="4.2" ry="3" />`)}
    </g>
    <path class="bowls-vessel" d="${po}h3M-60 ${We}h-3M-19 ${Ue+2.5}h38" />
    ${s&&[1,-1].map(d=>l`
      <path class="bowls-spill" transform="scale(${d} 1)" d="M54 ${We-2}h8q5 0 5 7v12m0 6v3m-1 7v1" />
    `)}
    <${us} name="of-water" x=${-22} words=${e?.brimming&&!s?"Brimming":"Water"} value=${s?"Over":Re(t)} />
    <${us} name="of-boat" x=${22} words="Boat" value=${a?"Sunk":Re(o)} />
  </svg>`}var ps=({player:e})=>l`<span class="holdings">
  <span class="pebbles">${te(e.stones,"stone")}</span>
  ${e.broken&&l` <b>Broken</b>`}
  ${e.glass_empty&&l` <b>Glass empty</b>`}
  ${e.bet!==null&&l` <span>${bn(e)}</span>`}
</span>`;function $s({game:e}){let{outcome:t}=e.last,o=_n(e);return l`<div class="result">
    <p>${Fe(e,e.last)}: <b class=${Pe(t)?"passed":"error"}>${De[t]}</b></p>
    ${o&&l`<p class="muted">${o}</p>`}
  </div>`}var ms=({game:e})=>l`<div class="ending">
  <p class="ending-words">${qn[e.ending]}</p>
  <p>${Be(e)} ${te(e.tests,"Test")} in all.</p>
</div>`;function wr({game:e}){return e?e.ended?l`<${ms} game=${e} />`:l`
    ${e.last_round&&l`<p class="nudge"><b>The last round.</b> ${Be(e)}</p>`}
    ${e.last?l`<${$s} game=${e} />`:l`<p class="muted">Tap what a player declares.</p>`}
    <small>${te(e.tests,"Test")} · ${te(e.boat_stones,"stone")} ${e.variant?"played":"in the Boat"}</small>`:l`<p class="muted">Float the Boat, hand out the stones and glasses, and name the players.</p>`}function $o({view:e,send:t}){let{trouble:o,tray_wet:n}=e.sensed;return l`<section class="card glance bowls-glance" aria-label="The bowls">
      <${ds} game=${e.overflow} />
      <div class="stack"><${wr} game=${e.overflow} /></div>
    </section>
    ${n&&l`<p class="nudge" role="status">The tray is wet. Keep the water from the electronics.</p>`}
    ${o&&l`<p class="nudge" role="status">${o}</p>`}
    <div class="steps-bar"><${pt} view=${e} send=${t} /></div>`}var fs={resolve:"Resolve",stamina:"Stamina",resist:"Resist",reclaim:"Try for a stone"},ye={resolve:"stone",stamina:"pour",resist:"stone",reclaim:"removed"},kr={stone:"a stone",pour:"a pour",removed:"something taken out",overflow:"an overflow"},hs=e=>e==="resolve"||e==="stamina",_s=({kind:e,grams:t})=>`The sensor felt ${kr[e]}${e==="overflow"?"":`, ${t.toFixed(1)} g`}.`;function mo(e,{player:t,broken:o,sunk:n,stones:a,afloat:s},r){return r==="resolve"?!o&&!n:r==="resist"?e.resistible!==null&&e.resistible!==t&&a>0&&!n:r==="reclaim"?e.reclaimer===t&&(e.variant?s:e.boat_stones)>0:!0}var bs=(e,t,o)=>e.glass_empty&&hs(t)&&Pe(o),gs=(e,t,{outcome:o})=>bs(e,t,o)?"exhausted":o;function vs(e,{player:t},o,n,a){let s=a?.kind==="overflow"?ye[a.using]:a?.kind,r={player:t,outcome:n,grams:s===ye[o]?a.grams:null};return hs(o)?e("overflow_test",{...r,using:o}):e(o==="resist"?"resist":"reclaim_stone",r)}function xr({game:e,sensed:{suggestion:t,moving:o,link:n},send:a}){let{move:s}=e.declared,r=st(e,e.declared.player),i=jn[s].filter(d=>!bs(r,s,d)),u=t&&[ye[s],"overflow"].includes(t.kind)?gs(r,s,t):null,p=n==="connected"?"The sensor is waiting.":"How did it go?",$=S();return x(()=>$.current.closest("section").scrollIntoView({block:"nearest"}),[]),l`<${w} class="throw" title=${Fe(e,e.declared)}
    aside=${l`<${f} onClick=${()=>a("withdraw_declaration")}>Call off<//>`}>
    <p ref=${$} class=${t?"":"muted"} role="status">
      ${o?"Weighing\u2026":t?_s(t):p}
    </p>
    <div class="pairs outcomes">
      ${i.map(d=>l`<${f} class=${d===u?"primary":Pe(d)?"passed":""}
        onClick=${()=>vs(a,r,s,d,t)}>
        ${d===u&&"Confirm: "}${De[d]}
      <//>`)}
    </div>
  <//>`}function Sr({game:e,suggestion:t,send:o}){let n=ye[t.using]??t.kind,a=Object.keys(ye).filter(s=>ye[s]===n).flatMap(s=>e.players.filter(r=>mo(e,r,s)).map(r=>({player:r,move:s})));return l`<${w} class="throw" title="${De[t.outcome]}?">
    <p role="status">${_s(t)} ${a.length?"Whose was it?":"Declare a move to rule on it."}</p>
    <div class="pairs outcomes">
      ${a.map(({player:s,move:r})=>l`<${f} class="primary"
        onClick=${()=>vs(o,s,r,gs(s,r,t),t)}>
        ${Fe(e,{player:s.player,move:r})}
      <//>`)}
    </div>
  <//>`}function Cr({game:e,player:t,send:o}){let{name:n}=t,a=(s,r)=>l`<${f} class=${r} aria-label="${n}: ${fs[s]}"
    disabled=${!mo(e,t,s)} onClick=${()=>o("declare",{player:t.player,move:s})}>${fs[s]}<//>`;return l`<li class="entrant">
    <p><b>${n}</b> <${ps} player=${t} /></p>
    <div class="row even">
      ${a("resolve","of-boat")}${a("stamina","of-water")}
      ${["resist","reclaim"].map(s=>mo(e,t,s)&&a(s,"primary"))}
    </div>
  </li>`}function Tr({game:e,send:t}){let o=e.players.filter(n=>!n.glass_empty);return l`<${w} class="pending" title="Players">
    <ul class="rows">${e.players.map(n=>l`<${Cr} key=${n.player} game=${e} player=${n} send=${t} />`)}</ul>
    ${o.length>0&&l`<details>
      <summary>A glass is empty</summary>
      <div class="pairs outcomes">
        ${o.map(({player:n,name:a})=>l`<${f} key=${n} onClick=${()=>t("empty_glass",{player:n})}>${a}'s glass<//>`)}
      </div>
    </details>`}
    <${P} class=${e.last_round?"primary":""} label="End the game" yes="End it" onConfirm=${()=>t("end_overflow")}
      question=${e.last_round?"End the game? This fixes its ending.":"The Boat floats and the water holds. End the game even so?"} />
  <//>`}function fo({view:{overflow:e,sensed:t,news:o},send:n}){let a=S(null);async function s(r,i){a.current!==o.beat&&(a.current=o.beat,await n(r,i),a.current=null)}return e.declared?l`<${xr} game=${e} sensed=${t} send=${s} />`:l`${t.suggestion&&l`<${Sr} game=${e} suggestion=${t.suggestion} send=${s} />`}
    <${Tr} game=${e} send=${n} />`}function kt(e){try{return JSON.parse(localStorage.getItem(`tensionclock.${e}`))}catch{return null}}function ho(e,t){try{return localStorage.setItem(`tensionclock.${e}`,JSON.stringify(t)),!0}catch{return!1}}var Er=12,Mr=99,Or=["boat_holds_g","vessel_holds_g","stone_g","pour_g"],je=(e="",t=6,o=null)=>({name:e,stones:t,bet:o??4});function ys(){let e=kt("bowls")??{},t=Or.filter(o=>typeof e[o]=="number"&&e[o]>0&&e[o]<=1e5);return t.length?Object.fromEntries(t.map(o=>[o,e[o]])):null}function _o({view:{overflow:e},send:t}){let[o,n]=b(e?e.players.map(({name:u,bet:p})=>je(u,6,p)):[je(),je(),je()]),[a,s]=b(e?.variant??!1),r=(u,p)=>({value:o[u][p],onInput:({target:{value:$}})=>n(d=>d.map((m,h)=>h===u?{...m,[p]:$}:m))});function i(){let u=o.map(({name:p,stones:$,bet:d},m)=>({player:`p${m+1}`,name:p.trim()||`Player ${m+1}`,stones:Number($),bet:a?Number(d):null}));return t("start_overflow",{players:u,bowls:ys()})}let c=(u,p,$,d)=>l`<${y} class="figure" label=${$}>
    <input type="number" inputmode="numeric" required min=${d} max=${Mr}
      aria-label="${$} of player ${u+1}" ...${r(u,p)} />
  <//>`;return l`<${w} title=${e?"Play again":"Start a game"}>
    <${C} onSubmit=${i}>
      ${o.map((u,p)=>l`<div class="row fields">
        <${y} label="Player ${p+1}"><input maxlength="80" placeholder="Name" autocomplete="off" ...${r(p,"name")} /><//>
        ${c(p,"stones","Stones",0)}${a&&c(p,"bet","Bet",1)}
        <${f} aria-label="Remove player ${p+1}" disabled=${o.length===1}
          onClick=${()=>n(o.filter(($,d)=>d!==p))}>×<//>
      </div>`)}
      <${W} label="A bowl and a bet each" hint="Each bets how many stones their own Boat will take."
        on=${a} onChange=${s} />
      <div class="row even">
        <${f} disabled=${o.length===Er} onClick=${()=>n([...o,je("",o.at(-1).stones)])}>Add a player<//>
        <${f} type="submit" class="primary">Start<//>
      </div>
      <small>${ys()?"The gauges will follow your plan in":"For truer gauges, plan your"} <a href="#bowls">Bowls</a>.</small>
    <//>
  <//>`}var Ar=5,Nr=12,Rr=()=>l`<svg class="counter-chip" viewBox="-20 -20 40 40" aria-hidden="true">
  <circle class="counter-clay" r="19" />
  <circle class="counter-spots" r="16" pathLength="60" />
  <circle class="counter-inlay" r="10.5" />
  <path class="counter-mark" d="M0-6.5 1.9-1.9 6.5 0 1.9 1.9 0 6.5-1.9 1.9-6.5 0-1.9-1.9Z" />
</svg>`;function we({count:e,kind:t="total",label:o}){let n=e>Ar;return l`<span class="counter-chips of-${t} ${n?"piled":""}" role="img" aria-label=${o?`${o}: ${e}`:e}>
    ${e?Array.from({length:n?3:e},Rr):l`<span class="counter-none" />`}
    <b>${e}</b>
  </span>`}function ws({marked:e,size:t,label:o}){let n=t??e,a=t==null?`${e} marked`:`${e} of ${t}`;return l`<span class="counter-boxes ${n>Nr?"many":""} ${e===t?"full":""}"
    role="img" aria-label=${o?`${o}: ${a}`:a}>
    ${Array.from({length:n},(s,r)=>l`<i class="counter-box ${r<e?"marked":""}" />`)}
    <b>${t==null?`${e} of ?`:a}</b>
  </span>`}var Pr={party:"The party's plot",antagonist:"An antagonist's bar"},ks="Hide its size from players";function Fr({it:e,tension:t,send:o}){let{bar:n,name:a}=e,[s,r]=b(1),i=[Pr[e.side],e.full?"complete":e.size_hidden&&"size hidden"];return l`<li class="stack" aria-label=${a}>
    <h3>${a}<small>${i.filter(Boolean).join(" \xB7 ")}</small></h3>
    <${ws} marked=${e.marked} size=${e.size} label=${a} />
    ${!e.full&&l`<div class="row even">
      <${D} of=${a} label="Mark" onClick=${()=>o("mark_bar",{bar:n,boxes:1})} />
      <${D} of=${a} label="Fortune" onClick=${()=>o("roll_fortune",{bar:n,dice:s})} />
      ${e.side==="party"&&l`<${D} of=${a} label="Push for 1" class="spend" disabled=${!t}
        onClick=${()=>o("push_plot",{bar:n,dice:s})} />`}
    </div>`}
    <${B} title="More for ${a}${s===1?"":` (rolls ${s} dice)`}">
      <${y} label="Fortune dice">
        <select value=${s} onInput=${({target:c})=>r(Number(c.value))}>
          ${[0,...gt(10)].map(c=>l`<option value=${c}>${c}</option>`)}
        </select>
      <//>
      <${A} submit="Save the bar" onSave=${(c,u)=>o("edit_bar",{bar:n,...u})} fields=${[L("name","Name",a),E("marked","Marked",e.marked,0,100),E("size","Boxes",e.size,1,100),Y("size_hidden",ks,e.size_hidden)]}>
        <${P} label="Put away" class="danger" question="Put ${a} away?" yes="Put it away"
          onConfirm=${()=>o("remove_bar",{bar:n})} />
      <//>
    <//>
  </li>`}function xs({view:e,send:t}){let{bars:o,tension:n}=e.party,[a]=vt(e,"fortune");return l`<ul class="rows">
      ${o.map(s=>l`<${Fr} key=${s.bar} it=${s} tension=${n} send=${t} />`)}
    </ul>
    <${yt} latest=${a} />`}var Ss=({view:e,send:t})=>l`<${B} title="New plot or antagonist's bar">
  <${A} submit="Add the bar"
    onSave=${o=>t("add_bar",{bar:re(o.name,e.party.bars,"bar"),...o})}
    fields=${[L("name","Bar's name"),Z("side","Whose",[["party","The party's"],["antagonist","An antagonist's"]]),E("size","Boxes",6,1,100),Y("size_hidden",ks)]} />
<//>`;var Cs=({send:e,answers:t,onSent:o,children:n})=>l`<${A} submit="Offer it"
  onSave=${async a=>{let s=await e("offer_break",{offer:pe(),answers:t,...a});return s&&o?.(),s}}
  fields=${[L("text","The break, broadly","",{maxlength:700}),E("price","Price",1,0,99),E("bonus_dice","Bonus dice",0,0,10)]}>${n}<//>`;function Br({row:{item:[e,t],gone:o,editing:n,edit:a,close:s},view:r,send:i}){let c=V(r,e),u=async()=>(o||await i("drop_ask",{character:e||null}))&&s();return l`<div class="stack waiting" role="group" aria-label="${c} asks for a lucky break"
    onInput=${()=>n||a()}>
    <p><b>${c} ${o?"no longer asks":"asks"} for a lucky break</b>${t&&`: ${t}`}</p>
    <${Cs} send=${i} answers=${e} onSent=${s}>
      <${f} onClick=${u}>${o?"Close":"Turn down"}<//>
    <//>
  </div>`}function Ts({view:e,send:t}){let{asks:o,offers:n,tension:a,bonus_dice:s}=e.party,r=he(Object.entries(o),([i])=>i);return l`
    ${r.map(i=>l`<${Br} key="ask ${i.key}" row=${i} view=${e} send=${t} />`)}
    ${n.map(({offer:i,price:c,...u})=>l`<div key=${i} class="stack waiting" role="group" aria-label=${u.text}>
        <p><b>On offer:</b> ${u.text}${u.bonus_dice>0&&` (${Ht(u.bonus_dice)})`}</p>
        <div class="row even">
          <${f} class="primary" disabled=${c>a}
            onClick=${()=>t("answer_break",{offer:i,accept:!0})}>Accept for ${c}<//>
          <${f} onClick=${()=>t("answer_break",{offer:i,accept:!1})}>Decline<//>
        </div>
      </div>`)}
    ${s>0&&l`<${f} class="spend" onClick=${()=>t("use_bonus_dice")}>Use ${Ht(s)}<//>`}`}var Es=({view:e,send:t})=>l`<${B} title="Lucky break">
  <${Cs} send=${t} />
  <${A} submit="Note the request" onSave=${o=>t("ask_break",o)} fields=${[Z("character","Or, who asks",[["","The party"],...bt(e).map(o=>[o.character,o.name])]),L("text","For what","",{wide:!1,required:!1,maxlength:700})]} />
<//>`;function Ms({view:{party:e},send:t}){let o=e.bars.filter(a=>a.side==="antagonist"&&!a.full);function n({safe:a,coin:s,earn_back:r,extra:i,...c}){let u=[...e.activities.filter($=>c[`do ${$}`]),...i?[i]:[]];if(!u.length)return void O("Tick at least one activity.");let p=o.map($=>$.bar).filter($=>c[`bar ${$}`]);return t("take_interlude",{safe:a,coin:s,earn_back:r,activities:u,advance:p})}return l`<${B} title="Interlude">
    <${A} submit="Take it for 1" onSave=${n} fields=${[Y("safe","There is shelter for several hours",!0),Y("coin","Coin buys more activities"),...o.map(a=>Y(`bar ${a.bar}`,`${a.name} advances`)),o.length&&Y("earn_back","That advance earns the point back"),...e.activities.map(a=>Y(`do ${a}`,`On offer: ${a}`,!0)),L("extra","Also on offer, this once","",{required:!1})]} />
  <//>`}function Os({view:e,send:t}){let{activities:o,coin:n,picks:a}=e.party.interlude;function s(r,i,c){function u({target:p}){t("pick_activity",{...c,activity:p.value}),p.value=i}return l`<${y} label=${r}>
      <select value=${i} onChange=${u}>
        <option value="" disabled>Choose</option>
        ${o.map(p=>l`<option value=${p}>${p}</option>`)}
      </select>
    <//>`}return l`<div class="stack waiting" role="group" aria-label="The interlude">
    <h3>An interlude</h3>
    ${bt(e).map(({character:r,name:i})=>{let{activity:c,for_coin:u=[]}=a[r]??{};return l`<div key=${r} class="row fields">
          ${s(`${i}'s activity`,c??"",{character:r})}
          ${n&&c&&s(`${i} buys another`,"",{character:r,coin:!0})}
        </div>
        ${u.length>0&&l`<small>For coin: ${u.join(", ")}</small>`}`})}
    <${f} onClick=${()=>t("end_interlude")}>End the interlude<//>
  </div>`}var As=({view:e,send:t})=>e.party.artefacts.map(({artefact:o,name:n,charges:a,most:s})=>l`<div key=${o} class="row">
      <h3 class="grow">${n}<small>Charges: ${a} of ${s}</small></h3>
      <${D} of=${n} label="Use a charge" disabled=${!a} onClick=${()=>t("use_artefact",{artefact:o})} />
    </div>`),Ns=({view:{party:{artefacts:e}},send:t})=>l`<${B} title="Artefacts">
  <${A} submit="Add the artefact"
    onSave=${o=>t("add_artefact",{artefact:re(o.name,e,"artefact"),...o})}
    fields=${[L("name","Artefact's name"),E("most","Most charges",3,1,99),E("charges","Charges now","",0,99,{required:!1,placeholder:"Full"})]} />
  ${e.map(({artefact:o,name:n})=>l`<${P} key=${o} label="Remove ${n}" class="danger"
      question="Stop tracking ${n}?" yes="Remove it" onConfirm=${()=>t("remove_artefact",{artefact:o})} />`)}
<//>`;function bo(e){let{view:{party:t},send:o}=e;return l`<${w} title="Party Tension" class="economy"
    aside=${l`<${we} kind="tension" label="Tension" count=${t.tension} />`}>
    <div class="pairs" role="group" aria-label="Gain a point">
      ${t.reasons.map(n=>l`<${f} class="reason" onClick=${()=>o("gain_tension",{reason:n})}><b>+1</b> ${n}<//>`)}
    </div>
    <${Ts} ...${e} />
    ${t.interlude&&l`<${Os} ...${e} />`}
    <${xs} ...${e} />
    <${As} ...${e} />
    <div>
      <${Es} ...${e} />
      ${!t.interlude&&l`<${Ms} ...${e} />`}
      <${Ss} ...${e} />
      <${Ns} ...${e} />
      <${B} title="Gain for another reason">
        <${A} submit="Gain" onSave=${n=>o("gain_tension",n)} fields=${[L("reason","Reason","",{maxlength:200,required:!1}),E("amount","Tension gained",1,1,99)]} />
      <//>
      <${B} title="Count, reasons and activities">
        <${A} submit="Save party Tension" onSave=${(n,a)=>o("configure_party_tension",a)}
          fields=${[so("reasons","Reasons, one a line",t.reasons),so("activities","Usual activities, one a line",t.activities),E("tension","The party has",t.tension,0,9999)]} />
      <//>
    </div>
  <//>`}var ke=60,qe=24*ke,Rs={minutes:1,hours:ke,days:qe,weeks:6*qe},Ir={clock:[["An hour",ke],["A night",8*ke],["A day",qe]],time:[["1 hour",ke],["8 hours",8*ke],["24 hours",qe]]},Dr=60;function Lr({held:e,send:t}){let{values:o,bind:n}=F({count:2}),a=Number(o.count),s=r=>i=>i.target.form.reportValidity()&&t(r,{count:a});return l`<${C} class="row fields" onSubmit=${()=>t("add",{count:a})}>
    <${y} label="How many dice">
      <input type="number" inputmode="numeric" required min="1" max=${Dr} ...${n("count")} />
    <//>
    <${f} type="submit" disabled=${e}>Add ${H(a)}<//>
    <${f} disabled=${e} onClick=${s("add_and_roll")} aria-label="Add ${H(a)} and roll">and roll<//>
  <//>`}function Wr({held:e,send:t}){let{values:o,bind:n}=F({amount:30,unit:"minutes"}),a=Rs[o.unit];return l`<${C} class="row fields" onSubmit=${()=>t("pass_time",{minutes:o.amount*a})}>
    <${y} label="How long">
      <input type="number" inputmode="numeric" required min="1" max=${Math.floor(365*qe/a)} ...${n("amount")} />
    <//>
    <${y} label="Counted in">
      <select ...${n("unit")}>${Object.keys(Rs).map(s=>l`<option>${s}</option>`)}</select>
    <//>
    <${f} type="submit" disabled=${e}>Pass<//>
  <//>`}function go({view:e,send:t}){let o=e.paused||!!e.awaiting;return l`<${w} title="Time passes" aside=${e.mode==="clock"&&l`<small>${e.moment}</small>`}>
    ${e.scale&&l`<div class="row even">
      ${Ir[e.mode].map(([n,a])=>l`<${f} disabled=${o} onClick=${()=>t("pass_time",{minutes:a})}>${n}<//>`)}
    </div>`}
    <div hidden=${e.mode!=="time"}><${Wr} held=${o} send=${t} /></div>
    <${Lr} held=${o} send=${t} />
  <//>`}var Ur=4e3,Ps=20,Fs=60;function jr({text:e,cause:t,when:o}){let n=e||`${t}, ${o}`;return n.length>Fs?`${n.slice(0,Fs)}\u2026`:n}function qr({item:e,gone:t,close:o,send:n}){let[a,s]=kn(e.text);return l`<${C} onSubmit=${async()=>await n("edit_complication",{id:e.id,text:a})&&o()}>
    <${y} label="What goes wrong">
      <textarea ref=${lt()} rows="4" maxlength=${Ur} value=${a}
        onInput=${i=>s(i.target.value)} />
    <//>
    ${t&&l`<p class="error">This one is no longer pending. Undo brings it back.</p>`}
    <div class="row even">
      <${f} onClick=${o}>Cancel<//>
      <${f} type="submit" class="primary" disabled=${t}>Save<//>
    </div>
  <//>`}function Hr({item:e,others:t,send:o}){let[n,a]=b(null),s=t.find(({id:r})=>r===n)??t[0];return l`<div class="row fields">
    <${y} label="Merge with">
      <select value=${s.id} onChange=${r=>a(Number(r.target.value))}>
        ${t.map(r=>l`<option value=${r.id}>${jr(r)}</option>`)}
      </select>
    <//>
    <${f} onClick=${()=>o("merge_complications",{id:e.id,other:s.id})}>Merge<//>
  </div>`}function Gr({item:e,edit:t,view:o,send:n}){let[a,s]=b(!1),{id:r}=e,i=o.pending.filter(c=>c.id!==r);return l`<div class="row even">
      <${f} class="primary" onClick=${()=>n("reveal",{id:r})}>Reveal<//>
      <${f} disabled=${!e.text} onClick=${()=>n("reveal",{id:r,with_text:!0})}>Reveal with text<//>
      <${f} aria-expanded=${a} onClick=${()=>s(!a)}>${a?"Less":"Change"}<//>
    </div>
    ${a&&l`<div class="row even">
        <${f} onClick=${t}>Edit<//>
        <${f} onClick=${()=>n("draw_again",{id:r})}>Draw again<//>
        <${f} class="danger" onClick=${()=>n("dismiss",{id:r})}>Dismiss<//>
      </div>
      ${i.length>0&&l`<${Hr} item=${e} others=${i} send=${n} />`}
      <p class="row"><${be} roll=${e.roll} /><small>${e.source&&`Drew ${e.source}`}</small></p>`}`}function Vr(e){let{item:t,editing:o}=e;return l`<li class="complication stack ${t.overdue?"overdue":""}">
    <p class="cause">
      ${t.tier&&l`<b class="tier">${t.tier}</b> `}<small>${t.cause} · ${t.when}</small>
    </p>
    ${!o&&l`<p class=${t.text?"trouble":"muted"}>${t.text||"Nothing drawn. Make one up."}</p>`}
    ${t.overdue&&l`<p class="nudge">Overdue: it has waited through a clear.</p>`}
    <${o?qr:Gr} ...${e} />
  </li>`}function xt({view:e,send:t}){let o=he(e.pending,r=>r.id),[n,a]=b(Ps),s=e.pending.length;return l`<${w} class="pending" title="Complications"
    aside=${l`<span role="status">${s>0&&l`<b class="badge">${s} pending</b>`}</span>`}>
    ${o.length===0?l`<p class="muted">None pending. When a roll shows a 1, it waits here until you reveal it.</p>`:l`<ul class="rows">
          ${o.filter((r,i)=>i<n||r.editing).map(r=>l`<${Vr} ...${r} view=${e} send=${t} />`)}
        </ul>`}
    ${s>n&&l`<${f} onClick=${()=>a(n+Ps)}>Show more<//>`}
  <//>`}var $e="/api/gm/tables",xe=e=>`${$e}/${encodeURIComponent(e)}`;function St(e){let t=new Map;for(let{name:n}of e)t.set(n,(t.get(n)??0)+1);let o=n=>t.get(n.name)>1&&!n.built_in?`${n.name} (${n.table})`:n.name;return new Map(e.map(n=>[n.table,o(n)]))}function Se(){let[e,t]=b({}),o=S(!1);async function n(a){if(!o.current){o.current=!0,t({busy:!0});try{await a(),t({})}catch(s){t({problem:s.message})}o.current=!1}}return{...e,run:n}}var Ce=({text:e})=>e&&l`<p class="error" role="alert">${e}</p>`,Ct=({warnings:e})=>e.length>0&&l`<ul class="tables-warnings" aria-label="Warnings" tabindex="0">
    ${e.map(t=>l`<li>${t}</li>`)}
  </ul>`;function Tt({count:e,size:t,page:o,onPage:n}){let a=Math.ceil(e/t);if(a<2)return null;let s=i=>`Rows ${i*t+1}\u2013${Math.min(e,(i+1)*t)}`,r=(i,c,u)=>{let p=u<0||u>=a;return l`<button type="button" class="button" aria-label=${i} aria-disabled=${p}
      onClick=${()=>p||n(u)}>${c}</button>`};return l`<div class="tables-pager">
    ${r("Earlier rows","\u2039",o-1)}
    <select aria-label="Rows shown" value=${o} onChange=${i=>n(Number(i.target.value))}>
      ${Array.from({length:a},(i,c)=>l`<option value=${c}>${s(c)}</option>`)}
    </select>
    ${r("Later rows","\u203A",o+1)}
  </div>`}function Te(e){let t=S(null);return x(()=>{let o=t.current&&e.current?.querySelector(t.current);o&&(t.current=null,o.focus())}),o=>t.current=o}function Bs(e,t){let[o,n]=b(()=>{try{return JSON.parse(sessionStorage.getItem(e))??t}catch{return t}}),a=S();return a.current=o,x(()=>{function s(){try{sessionStorage.removeItem(e),sessionStorage.setItem(e,JSON.stringify(a.current))}catch{}}return document.addEventListener("visibilitychange",s),()=>{document.removeEventListener("visibilitychange",s),s()}},[e]),[o,n]}var zr={delve:"Delve clock",daily:"Daily clock",pool:"Tension Pool",minutes:"Time Pool, minutes",hours:"Time Pool, hours",days:"Time Pool, days"};function vo({label:e,title:t,table:o,onChoose:n}){let a=o&&!t.has(o);async function s({target:i}){await n(i.value||null)===null&&(i.value=o??"")}let r=a&&l`<span class="error">Its table was deleted. Choose another.</span>`;return l`<${y} label=${e} hint=${r}>
    <select value=${o??""} onChange=${s}>
      <option value="">No table</option>
      ${a&&l`<option value=${o} disabled>${o} (deleted)</option>`}
      ${[...t].map(([i,c])=>l`<option key=${i} value=${i}>${c}</option>`)}
    </select>
  <//>`}function Kr({view:e,send:t,title:o}){let n=F({name:"",table:e.library[0].table});async function a(){let r=n.values.name.trim();if(Object.hasOwn(e.places,r))return O(`${r} is a place already. Choose another name.`);await t("save_place",{name:r,table:n.values.table||null})&&n.forget()}let s=r=>n.bind("table").onInput({target:{value:r??""}});return l`<${C} onSubmit=${a}>
    <div class="pairs">
      <${y} label="New place"><input required maxlength="80" ...${n.bind("name")} /><//>
      <${vo} label="Its table" title=${o} table=${n.values.table} onChoose=${s} />
    </div>
    <button class="button">Add place</button>
  <//>`}function Jr(e,t){return t.has(e)?l`A hit now draws from <b>${t.get(e)}</b>.`:e?l`<span class="error">A hit now draws nothing: the table “${e}” was deleted.</span>`:"A hit now draws from no table, so you make up its text."}function yo({view:e,send:t}){let o=St(e.library),n=Object.entries(e.places);async function a({target:s}){await t("set_place",{name:s.value||null})||(s.value=e.place??"")}return l`<${w} title="Places">
      <${y} label="Where the party is">
        <select value=${e.place??""} onChange=${a}>
          <option value="">No named place</option>
          ${n.map(([s])=>l`<option key=${s} value=${s}>${s}</option>`)}
        </select>
      <//>
      <p role="status">${Jr(e.table,o)}</p>
      ${n.length>0&&l`<ul class="rows">
        ${n.map(([s,{table:r}])=>l`<li key=${s} class="row fields">
          <${vo} label=${s} title=${o} table=${r}
            onChoose=${i=>t("save_place",{name:s,table:i})} />
          <${P} label="✕" aria-label=${`Remove ${s}`} question=${`Remove the place ${s}?`}
            yes="Remove" onConfirm=${()=>t("remove_place",{name:s})} />
        </li>`)}
      </ul>`}
      <${Kr} view=${e} send=${t} title=${o} />
    <//>
    <${w} title="Tables by scale">
      <p class="muted">For when the party is in no named place.</p>
      <div class="pairs tables-scales">
        ${Object.entries(zr).map(([s,r])=>l`<${vo} label=${r} title=${o}
          table=${e.scale_tables[s]} onChoose=${i=>t("choose_table",{scale:s,table:i})} />`)}
      </div>
    <//>`}var Ee=340,Yr=190,Zr=26;function Is({plan:{drawing:e,start_mm:t,floats:o}}){let n=e.vessel.at(-1),a=Math.max(e.vessel_height,e.boat_bottom+e.boat_height),s=Math.min((Ee-20)/(2*n),Yr/a),r=m=>Ee/2+m*s,i=m=>8+(a-m)*s,c=(m,h,g)=>{let _=k=>m.map((v,N)=>`${r(k*v)},${i(g+h*N/(m.length-1))}`);return[..._(-1).reverse(),..._(1)].join(" ")},u=c(e.vessel,e.vessel_height,0),p=c(e.boat,e.boat_height,e.boat_bottom),$=o?"afloat":e.swamped?"under water":"on the bottom",d=i(0)+14;return l`<svg class="plan-drawing" viewBox="0 0 ${Ee} ${d+Zr-6}" role="img"
    aria-label="The Vessel, filled to ${e.fill_label}, with the Boat ${$}">
    <clipPath id="plan-vessel"><polygon points=${u} /></clipPath>
    <g clip-path="url(#plan-vessel)">
      <rect class="plan-water" y=${i(e.level)} width=${Ee} height=${e.level*s} />
      <path class="plan-surface" d="M0 ${i(e.level)}H${Ee}" />
    </g>
    <polyline class="plan-boat ${e.swamped?"swamped":""}" points=${p} />
    <polyline class="plan-vessel" points=${u} />
    <path class="plan-fill" d="M${r(-n)} ${i(t)}H${r(n)}" />
    <path class="plan-rule" d="M${r(-n)} ${d-4}v8m0-4H${r(n)}m0-4v8" />
    <text x="10" y=${d+18}>${e.width_label} across</text>
    <text class="plan-fill-label" x=${Ee-10} y=${d+18}>- - fill to ${e.fill_label}, Boat out</text>
  </svg>`}var Xr=["tapered","straight","round"],Qr=[["metric","Metric"],["inches","Inches"]],el={metric:{vessel:"24 \xD7 11 cm",boat:"15 \xD7 7 cm",boat_mass:"400 g",stone:"8 g",pour:"30 ml"},inches:{vessel:"9.5 \xD7 4.5 in",boat:"6 \xD7 2.75 in",boat_mass:"14 oz",stone:"0.28 oz",pour:"1 fl oz"}},wo={vessel:"",boat:"",boat_mass:"",vessel_shape:"tapered",boat_shape:"tapered",fill:"",stone:"",pour:"",players:"4",stones:"",glass:"",resolve:"50",length:"",salt:!1,aground_sinks:!0,units:"metric"};function tl(){let e=kt("planner");return Object.fromEntries(Object.entries(wo).map(([t,o])=>[t,e?.[t]??o]))}var ol=e=>({...e,players:Number(e.players||wo.players),resolve:Number(e.resolve||wo.resolve),stones:e.stones===""?null:Number(e.stones)});function nl({values:e,set:t}){let o=r=>({value:e[r],onInput:({target:i})=>t({[r]:i.value})}),n=(r,i,c)=>l`<${y} label=${i}>
    <input maxlength="40" autocapitalize="off" autocomplete="off" placeholder=${el[e.units][r]}
      ...${c} ...${o(r)} />
  <//>`,a=(r,i,c,u,p)=>n(r,i,{type:"number",inputmode:"numeric",min:c,max:u,placeholder:p}),s=(r,i)=>l`<${y} label=${i}>
    <select ...${o(r)}>${Xr.map(c=>l`<option>${c}</option>`)}</select>
  <//>`;return l`
    <${K} label="Units" options=${Qr} value=${e.units} onChoose=${r=>t({units:r})} />
    <div class="pairs">
      ${n("vessel","Vessel: rim \xD7 height",{required:!0})}${s("vessel_shape","Vessel\u2019s shape")}
      ${n("boat","Boat: rim \xD7 height",{required:!0})}${s("boat_shape","Boat\u2019s shape")}
      ${n("boat_mass","Boat\u2019s mass",{required:!0})}
      ${n("length","Wanted length",{placeholder:"40 Tests, or 3 h"})}
    </div>
    <details class="plan-more">
      <summary>Water, stones and players</summary>
      <div class="stack">
        <div class="pairs">
          ${n("stone","One stone")}${n("pour","One pour")}
          ${n("fill","Fill to",{placeholder:"by the rules"})}${a("players","Players",1,12)}
          ${a("stones","Stones each",0,99,"enough")}${n("glass","Each glass",{placeholder:"enough"})}
          ${a("resolve","Resolve Tests, %",0,100)}
        </div>
        <${W} label="Salt water" on=${e.salt} onChange=${r=>t({salt:r})} />
        <${W} label="Touching bottom counts as sunk" on=${e.aground_sinks}
          onChange=${r=>t({aground_sinks:r})} />
      </div>
    </details>`}function ko({view:e,send:t}){let[o,n]=b(tl),[a,s]=b({}),r=S();x(()=>{ho("planner",o)},[o]);async function i(h){n(r.current=h);let g=await G("/api/gm/overflow/plan",ol(h)).then(_=>({plan:_,asked:h}),({message:_})=>({error:_}));r.current===h&&s(g)}let{plan:c,error:u,asked:p}=a,$=p!==o;function d(){let{fill:h,stone:g,pour:_,salt:k}=c.change;return i({...o,fill:h,stone:g,pour:_,salt:k,stones:"",glass:""})}async function m(){let h=ho("bowls",c.bowls);e.overflow&&!e.overflow.ended?await t("set_bowls",{bowls:c.bowls})&&O("The gauges now count against these bowls."):O(h?"The next game will use these bowls.":"This browser stores nothing. Start the game, then press again.")}return l`<${w} title="Planner">
    <${C} onSubmit=${()=>i(o)}>
      <${nl} values=${o} set=${h=>n(g=>({...g,...h}))} />
      <${f} type="submit" class=${$?"primary":""}>Work it out<//>
    <//>
    ${u&&l`<p class="error" role="alert">${u}</p>`}
    <div class="stack plan" aria-live="polite" hidden=${!c}>
      ${c&&l`${$&&l`<p class="muted">This is the plan from before your changes.</p>`}
        <${Is} plan=${c} />
        <dl>${c.facts.map(([h,g])=>l`<div><dt>${h}</dt><dd>${g}</dd></div>`)}</dl>
        ${c.advice.map(h=>l`<p class="plan-advice">${h}</p>`)}
        <div class="row even">
          ${c.change&&l`<${f} disabled=${$} onClick=${d}>Try the advice<//>`}
          ${c.bowls&&l`<${f} class="primary" disabled=${$} onClick=${m}>Use these bowls<//>`}
        </div>
        <p class="muted">An estimate: it takes the walls as thin, every stone and pour as alike, and no one as clumsy.</p>`}
    </div>
  <//>`}var Ds=1e6,sl=3,xo=e=>l`<span class="captioned"><${we} ...${e} /><small aria-hidden="true">${e.label}</small></span>`;function al({who:e,groups:t,limits:o,send:n,spend:a}){let{character:s}=e,r=Object.keys(e.special).filter($=>e.special[$]).map($=>[$,$]),i=t.map($=>[$.group,$.name]),{least_per_move:c,most_per_move:u}=o,p=$=>d=>n($,{character:s,...d});return l`<${B} title="More for ${e.name}">
    <${A} submit="Ready these" onSave=${p("ready_points")} fields=${[E("amount","Points to ready",c,c,u),i.length&&Z("group","Into",[["","Their own pool"],...i]),L("purpose","Only for a purpose","",{required:!1,placeholder:"Damage, movement\u2026"})]} />
    <${A} submit="Spend these" onSave=${$=>a({character:s,...$})} fields=${[E("own","Own points",0,0,99,{wide:!0}),...i.length?[E("shared","Group points",0,0,99),Z("group","From",i)]:[],...r.length?[E("special","Specialised points",0,0,99),Z("purpose","For",[["","No purpose"],...r])]:[],Y("roll","Roll action dice",!0)]} />
    <h3>Experience: ${e.experience}</h3>
    <${A} submit="Award experience" onSave=${p("award_experience")}
      fields=${[E("amount","Experience earned",1,1,Ds)]} />
    <${A} submit="Ready experience" onSave=${p("ready_experience")} fields=${[L("aspect","Aspect","",{wide:!1,placeholder:"Skills"}),E("amount","Experience to ready",1,1,Ds)]} />
    ${Object.entries(e.aspects).map(([$,d])=>l`<${A} key=${$} submit="Spend on ${$}"
        fields=${[E("amount",`${$}: ${d} readied`,d,1,d)]}
        onSave=${({amount:m})=>p("spend_experience")({aspect:$,amount:m})} />`)}
  <//>`}function Ls({who:e,view:t,send:o,spend:n}){let{character:a,name:s}=e,{round:r,limits:i}=t.ready_pools,c=i.least_per_move,u=t.groups.filter(m=>m.members.includes(a)),p=Object.entries(e.special).filter(([,m])=>m),$=(m,h)=>l`<${D} of=${s} label=${m} disabled=${e.moved||e.points<c}
    onClick=${()=>o("ready_points",{character:a,amount:c,...h})} />`,d=(m,h)=>l`<${D} of=${s} label=${m} class="spend" onClick=${()=>n({character:a,...h})} />`;return l`<li class="stack" aria-label=${s}>
    <div class="row">
      <h3 class="grow">${s}${!e.shown&&l`<small>Hidden from players</small>`}</h3>
      <${xo} kind="total" label="Total" count=${e.points} />
      <${xo} kind="ready" label="Ready" count=${e.ready} />
      ${p.map(([m,h])=>l`<${xo} kind="ready" label=${m} count=${h} />`)}
    </div>
    ${r>0&&l`<div class="row">
      ${$("Ready")}
      ${u.map(m=>$(`Ready in ${m.name}`,{group:m.group}))}
      ${p.map(([m])=>$(`Ready for ${m}`,{purpose:m}))}
      ${gt(Math.min(e.ready,i.spend_cap,sl)).map(m=>d(`Spend ${m}`,{own:m}))}
      ${p.map(([m])=>d(`Spend 1 on ${m}`,{purpose:m,special:1}))}
    </div>`}
    <${al} who=${e} groups=${u} limits=${i} send=${o} spend=${n} />
  </li>`}var rl=[["conflict","A conflict"],["scene","A scene"],["subplot","A subplot"],["adventure","An adventure"]];function ll({pool:e,spender:t,view:o,send:n,spend:a}){let{group:s}=e,r=V(o,t),i=e.asks[t],c=e.consents[t]??{},u=e.members.filter(m=>m!==t),p=u.filter(m=>!c[m]),$=(m,h)=>n("consent",{group:s,character:m,spender:t,given:h,amount:i}),d=m=>n("ask_consent",{group:s,character:t,amount:m});return l`<div class="stack waiting" role="group" aria-label="${r}'s request">
    <div class="row">
      <b class="grow">${r} asks for ${i}</b>
      ${i<Math.min(e.ready,o.ready_pools.limits.spend_cap)&&l`<${D} of=${r} label="One more" onClick=${()=>d(i+1)} />`}
      <${D} of=${r} label="Withdraw" onClick=${()=>d(0)} />
    </div>
    ${u.map(m=>l`<div class="row">
        <span class="grow">${V(o,m)}</span>
        ${[["Agrees",!0],["Refuses",!1]].map(([h,g])=>l`<${D} of=${V(o,m)} label=${h}
            aria-pressed=${c[m]===g} onClick=${()=>$(m,g)} />`)}
      </div>`)}
    <div class="row even">
      ${u.length>1&&l`<${D} of=${r} label="All agree" disabled=${!p.length}
        onClick=${()=>p.forEach(m=>$(m,!0))} />`}
      <${D} of=${r} label="Spend ${i} from ${e.name}" class="primary" disabled=${p.length>0}
        onClick=${()=>a({character:t,group:s,shared:i})} />
    </div>
  </div>`}function Ws({pool:e,view:t,send:o,spend:n}){let{group:a,name:s}=e;return l`<li class="stack" aria-label=${s}>
    <div class="row">
      <h3 class="grow">${s}<small>${e.members.map(r=>V(t,r)).join(", ")} · for the ${e.lasts}</small></h3>
      <${we} kind="group" label="Group" count=${e.ready} />
    </div>
    <div class="row">
      ${e.members.filter(r=>e.ready&&!e.asks[r]).map(r=>l`<${D} of=${s} label="${V(t,r)} asks"
          onClick=${()=>o("ask_consent",{group:a,character:r})} />`)}
    </div>
    ${Object.keys(e.asks).map(r=>l`<${ll} key=${r} pool=${e} spender=${r} view=${t} send=${o} spend=${n} />`)}
    <${B} title="More for ${s}">
      <${P} label="Remove the pool" class="danger" question="Remove ${s}? Its points are lost."
        yes="Remove it" onConfirm=${()=>o("remove_group_pool",{group:a})} />
    <//>
  </li>`}function Us({view:e,send:t}){function o({name:n,lasts:a,...s}){let r=e.characters.map(i=>i.character).filter(i=>s[`in ${i}`]);return r.length?t("add_group_pool",{group:re(n,e.groups,"group"),name:n,lasts:a,members:r}):void O("Tick at least one member.")}return l`<${B} title="New group pool">
    <${A} submit="Open the pool" onSave=${o} fields=${[L("name","Pool's name","",{wide:!1}),Z("lasts","Lasts for",rl),...e.characters.map(n=>Y(`in ${n.character}`,n.name,n.side==="party"))]} />
  <//>`}var il=["scene","subplot","adventure"],cl=[["least_per_move","Least per move",1],["most_per_move","Most per move",1],["spend_cap","Most in one spend",1],["per_adventure","Points per adventure",1],["capacity","Capacity (0: no limit)",0]];function So({view:e,send:t}){let{round:o,limits:n}=e.ready_pools,[a,s]=vt(e,"spend");async function r(c){let u=await t("spend_points",c),p=u?.rolls[0];if(p&&!e.characters.find($=>$.character===c.character).shown){let $=p.faces.reduce((d,m)=>d+m);s({roll:p,text:`${V(e,c.character)}, unseen: +${$}`})}return u}let i={view:e,send:t,spend:r};return l`<${w} title="Ready Pools" class="economy" aside=${o>0&&l`<b>Round ${o}</b>`}>
    <div class="row even">
      ${o?l`<${f} key="next" class="primary" onClick=${()=>t("next_round")}>Next round<//>
            <${P} label="End the conflict" yes="End it" onConfirm=${()=>t("end_conflict")}
              question="End the conflict? Personal points go back to their totals." />`:l`<${f} key="start" class="primary" onClick=${()=>t("start_conflict")}>Start a conflict<//>`}
    </div>
    ${!e.characters.length&&l`<p class="muted">Add someone under Characters to give them a pool.</p>`}
    <ul class="rows">
      ${e.characters.map(c=>l`<${Ls} key=${c.character} who=${c} ...${i} />`)}
      ${e.groups.map(c=>l`<${Ws} key="group ${c.group}" pool=${c} ...${i} />`)}
    </ul>
    <${yt} latest=${a} />
    <div>
      <${Us} view=${e} send=${t} />
      <${B} title="End a scene, subplot or adventure">
        <div class="row even">
          ${il.map(c=>l`<${P} label="End the ${c}" yes="End it"
              question="End the ${c}? Group pools that last no longer lose their points."
              onConfirm=${()=>t("end_period",{period:c})} />`)}
        </div>
      <//>
      <${B} title="Limits">
        <${A} submit="Save the limits" onSave=${(c,u)=>t("configure_ready_pools",u)}
          fields=${cl.map(([c,u,p])=>E(c,u,n[c],p,99))} />
      <//>
    </div>
  <//>`}var ul=e=>`${(100*(1-(5/6)**e)).toFixed(1)}%`,js=[1,2,3,4,5,6],dl={"The four actions":["Add a die when the party spends time. Several characters busy at once cost only one.","Roll when they take a risk. The dice go back in; an empty pool rolls one die.","Add and roll when a deed is both slow and rash.","Clear to end a stretch early: roll what is there, then empty the pool. A sixth die does this by itself."],Complications:["However many 1s a roll shows, it brings one Complication.","A good one is a nuisance with a price. Reveal it soon, while players can still tie it to what they did.","Leave the dice alone in fights, chases and negotiations. Pause, a house rule of ours, holds them still."],"Tension Clock":["Daily is six Watches from dawn. Delve is about an hour of close exploring.","Every roll is secret, and time is told in loose words.","Our house rules: each clock keeps its dice when you switch, and four Delve hours move the day on a Watch."],"Tension Pool and Time Pool":["The Tension Pool keeps no time. On the Time Pool a die is ten minutes, four hours or a day.","A span as long as a full pool, or longer, is one roll of six. Changing scale clears the pool.","Each clear takes a full pool's time off every effect.","Our house rule: both roll in the open."]};function Co(){return l`<${w} title="Rules in brief">
    <table class="chances">
      <caption>The chance of a Complication, by dice rolled</caption>
      <thead><tr>${js.map(e=>l`<th scope="col">${e}</th>`)}</tr></thead>
      <tbody><tr>${js.map(e=>l`<td>${ul(e)}</td>`)}</tr></tbody>
    </table>
    <div class="topics">
      ${Object.entries(dl).map(([e,t],o)=>l`<details open=${o===0}>
          <summary>${e}</summary>
          <ul>${t.map(n=>l`<li>${n}</li>`)}</ul>
        </details>`)}
    </div>
    <small>The Pool, the Time Pool and the Clock are The Angry GM's.</small>
  <//>`}var Et=30,pl=3,$l=12,[ml,To,He,Ge,fl,Eo]=[340,190,38,334,34,170];function hl(e,t){let o=10**Math.floor(Math.log10((t-e)/4)),n=o*[1,2,5,10].find(s=>(t-e)/(o*s)<=4.5),a=Math.ceil(e/n);return Array.from({length:Math.floor(t/n)-a+1},(s,r)=>(a+r)*n)}function qs({kind:e,grams:t}){return e==="bump"?e:`${e} ${t<0?"\u2212":"+"}${Math.abs(t).toFixed(1)} g`}function Hs({points:e,marks:t,empty:o,stale:n}){if(!e.length)return l`<p class="sensor-plot blank muted">${o}</p>`;let[a,s]=e.at(-1),r=e.filter(([v])=>v>=a-Et),i=r.map(([,v])=>v),[c,u]=[Math.min(...i),Math.max(...i)],p=Math.max(u-c,$l)*.56,[$,d]=[(c+u)/2-p,(c+u)/2+p],m=v=>Math.max(He,Ge-(a-v)/Et*(Ge-He)),h=v=>Eo-(v-$)/(d-$)*(Eo-fl),g=r.map(([v,N],U)=>`${U&&v-r[U-1][0]<pl?"L":"M"}${m(v).toFixed(1)} ${h(N).toFixed(1)}`),_=t.filter(v=>v.end_s>=a-Et),k=[`The weight is ${s.toFixed(0)} g`,..._.map(qs)].join("; ");return l`<svg class="sensor-plot ${n?"stale":""}" viewBox="0 0 ${ml} ${To}" role="img" aria-label=${k}>
    ${hl($,d).map(v=>l`<path class="grid" d="M${He} ${h(v)}H${Ge}" />
        <text x=${He-4} y=${h(v)+3} text-anchor="end">${v} g</text>`)}
    ${_.map(v=>{let[N,U]=[m(v.start_s),12+t.indexOf(v)%2*13];return l`<g class="mark ${v.kind}">
        <rect x=${N} y=${U+4} width=${Math.max(m(v.end_s)-N,2)} height=${Eo-U-4} />
        <text x=${Math.min(N,Ge-38)} y=${U} text-anchor="middle">${qs(v)}</text>
      </g>`})}
    <path class="weight" d=${g.join("")} />
    <text x=${He} y=${To-6}>${Et} s ago</text>
    <text x=${Ge} y=${To-6} text-anchor="end">${n?"last seen":"now"}</text>
  </svg>`}var Mo="/api/gm/traces";function Gs({recording:e,note:t,send:o}){let[n,a]=b(null);x(()=>{J(Mo).then(a,()=>{})},[e]);let s=i=>ae(`${Mo}/${i}`).then(a,c=>O(c.message)),r=n&&`Up to ${n.most_traces} traces of ${n.most_bytes/1e6} MB each.`;return l`<${W} label="Record a trace" hint=${r} on=${e} onChange=${i=>o("record_trace",{on:i})} />
    ${t&&l`<p class="error" role="alert">${t}</p>`}
    ${n?.traces.length>0&&l`<ul class="rows">
      ${n.traces.map(({name:i,size:c},u)=>l`<li key=${i} class="row">
          <p class="grow">${i}<small>${e&&!u?"Recording":`${Math.ceil(c/1e3)} kB`}</small></p>
          <a class="button" href="${Mo}/${i}" download aria-label="Download ${i}">Download</a>
          <${P} label="Delete" aria-label="Delete ${i}" question="Delete ${i} for good?" onConfirm=${()=>s(i)} />
        </li>`)}
    </ul>`}`}var _l={off:"Off",searching:"Searching",connected:"Connected"},Vs={empty:1,weighing_empty:1,loaded:2,weighing_loaded:2},bl={points:[],marks:[],diagnostic:{}},gl=.5;function vl(e){let[t,o]=b(bl);return x(()=>{let n=null,a=!1,s=({since_s:c,points:u,...p})=>o($=>{let d=u[0]?.[0]??1/0,m=c===null?[]:$.points.filter(([h])=>h>=c&&h<d);return{...p,points:[...m,...u]}});function r(){a&&!document.hidden?n??=dt("/api/gm/scale/live",{onMessage:s,probe:"/api/gm/state"}):n=void n?.close()}let i=new IntersectionObserver(c=>{a=c.at(-1).isIntersecting,r()});return i.observe(e.current),document.addEventListener("visibilitychange",r),()=>{i.disconnect(),document.removeEventListener("visibilitychange",r),n?.close()}},[]),t}function yl({sensed:e,noise_g:t,noise_counts:o,counts_per_gram:n,load_g:a}){let s=t>gl?"may miss small stones":"quiet",r=t!=null?[`${t.toFixed(2)} g`,s]:[o!=null?`${o} counts`:"\u2026"],i=n?[`${Math.abs(n).toFixed(1)}`,n<0?"counts/g; reversed, and allowed for":"counts/g"]:[e.calibrated?"Grams":"Uncalibrated"],c=e.tray_wet?"Tray wet":e.brimming?"Brimming":"Not brimming",u={Noise:r,Cell:i,Water:[c,a!=null&&`${a} g in the Vessel`]};return l`<dl class="sensor-facts">
    ${Object.entries(u).map(([p,[$,d]])=>l`<div><dt>${p}</dt><dd>${$}${d&&l`<small>${d}</small>`}</dd></div>`)}
  </dl>`}function wl({sensed:{calibrating:e,calibrated:t},send:o}){let{values:n,bind:a}=F({grams:500});if(!e)return l`<${C} onSubmit=${()=>o("calibrate",{action:"begin",grams:Number(n.grams)})}>
      <div class="row fields">
        <${y} label="Water to calibrate with (ml)">
          <input type="number" inputmode="decimal" required min="50" max="10000" step="any" ...${a("grams")} />
        <//>
        <${f} type="submit" class=${t?"":"primary"}>Calibrate<//>
      </div>
    <//>`;let{step:s,text:r}=e,i=c=>()=>o("calibrate",{action:c});return l`<div class="sensor-guide stack">
    ${Vs[s]&&l`<small>Calibration, step ${Vs[s]} of 2</small>`}
    <p role="status" class=${s==="failed"?"error":""}>${r}</p>
    <div class="row even">
      ${s!=="done"&&l`<${f} onClick=${i("cancel")}>Cancel<//>`}
      <${f} class="primary" disabled=${s.startsWith("weighing")} onClick=${i("next")}>
        ${{done:"Done",failed:"Try again"}[s]??"Next"}
      <//>
    </div>
  </div>`}function Oo({view:{sensed:e},send:t}){let o=S(),{points:n,marks:a,diagnostic:s}=vl(o),r=e.link==="connected",i=l`<span class="sensor-link ${e.link}">${_l[e.link]}</span>`,c=r&&!e.calibrated?"Calibrate to see the weight.":"No weight yet.";return l`<${w} title="Weight sensor" aside=${i}>
    <div ref=${o} class="stack">
      ${s.why&&l`<p class="muted">${s.why}</p>`}
      ${e.trouble&&l`<p class="error" role="alert">${e.trouble}</p>`}
      <${Hs} points=${n} marks=${a} empty=${c} stale=${!r} />
      ${r&&l`<${yl} sensed=${e} ...${s} />`}
      <${wl} sensed=${e} send=${t} />
      <${Gs} recording=${e.recording} note=${s.trace_note} send=${t} />
    </div>
  <//>`}var kl=[["off","Off"],["faces","Ask the faces"],["any_one","Ask \u201Cany 1?\u201D"]],xl=[["roll_twice","Roll twice","When Add and roll puts in the sixth die"],["show_torch","Show the torch on Delve","Turn it off outdoors"],["delve_moves_day","Delving moves the day on","One Watch for every four hours"]];function Ao({view:e,send:t}){return l`<${w} title="House rules">
    <${K} label="Real dice" options=${kl} value=${e.options.real_dice}
      onChoose=${o=>o!==e.options.real_dice&&t("configure",{real_dice:o})} />
    ${xl.map(([o,n,a])=>l`<${W} label=${n} hint=${a} on=${e.options[o]}
        onChange=${s=>t("configure",{[o]:s})} />`)}
    <${W} label="Ready Pools" hint="Points are readied before they are spent" on=${e.ready_pools.on}
      onChange=${o=>t("configure_ready_pools",{on:o})} />
    <${W} label="Party Tension" hint="Setbacks buy interludes, lucky breaks and plots" on=${e.party.on}
      onChange=${o=>t("configure_party_tension",{on:o})} />
  <//>`}var No=["1d8+1d12","2d10"],Mt={common:[9,10,11,12,13],uncommon:[7,8,14,15],rare:[5,6,16,17],very_rare:[2,3,4,18,19,20]},le=Object.keys(Mt),Sl={rarity:["Common","Uncommon","Rare","Very Rare"],severity:["Mild","Moderate","Major","Extreme"]},Me=(e,t)=>Sl[e.tiers][le.indexOf(t)]??"",Cl=e=>le.find(t=>Mt[t].includes(Number(e))),Ot=(e,t=null)=>({text:"",low:String(e),high:"",tier:t});function Ro(e){let t=e==="simple"?le.map(o=>Ot("",o)):Array.from({length:19},(o,n)=>Ot(n+2));return{name:"",formula:No[0],kind:e,tiers:"severity",rows:t}}function zs(e){let t=({text:o,low:n,high:a,tier:s})=>e.kind==="simple"?{text:o,tier:s,low:"",high:""}:{text:o,tier:null,low:String(n),high:a===n?"":String(a)};return{...e,rows:e.rows.map(t)}}function Po(e){let t=e.rows.map(({text:o,low:n,high:a,tier:s},r)=>{if(e.kind==="simple")return{text:o,tier:s};let i=[n,a||n];if(!i.every(c=>/^-?\d{1,6}$|^-?1000000$/.test(c)))throw new Error(`Row ${r+1} needs a whole number, up to a million, as its total.`);return{text:o,low:Number(i[0]),high:Number(i[1])}});return{...e,name:e.name.trim()||"Unnamed table",rows:t}}function Ks(e,t){if(t==="simple"){let a=e.rows.map(s=>({...s,tier:s.tier??Cl(s.low)??le[0]}));return{...e,kind:t,rows:a}}let o=Object.fromEntries(le.map(a=>[a,0])),n=a=>String(Mt[a][o[a]++%Mt[a].length]);return{...e,kind:t,rows:e.rows.map(a=>({...a,low:a.low||n(a.tier)}))}}function Js({kind:e,rows:t}){let o=t.at(-1);return e==="simple"?Ot("",o.tier):Ot(Number(o.high||o.low)+1)}var At=25,Ys=e=>Math.floor(e/At);function El(e){return e===0?"never":e<.01?"<0.01%":`${e.toFixed(e<1?2:1)}%`}function Ml({draft:e,at:t,found:o,fixed:n,onChange:a,onRemove:s}){let r=e.rows[t],i=d=>`Row ${t+1} ${d}`,c=d=>m=>a({...r,[d]:m.target.value}),u=e.kind==="simple",p=o?.tiers[t];return l`<li data-row=${t}>
    <div class="tables-totals">${(()=>{if(n)return l`<b>${u?Me(e,r.tier):r.low}${r.high&&`\u2013${r.high}`}</b>`;if(u)return l`<select aria-label=${i("tier")} value=${r.tier} onChange=${c("tier")}>
        ${le.map(m=>l`<option value=${m}>${Me(e,m)}</option>`)}
      </select>`;let d=m=>a({...r,low:m.target.value,tier:null});return l`<input type="number" aria-label=${i("from")} value=${r.low} onInput=${d} />
      <span aria-hidden="true">–</span>
      <input type="number" aria-label=${i("to")} value=${r.high} placeholder=${r.low}
        onInput=${c("high")} />`})()}</div>
    <p class="tables-odds" data-tier=${le.find(d=>Me(e,d)===p)}>
      ${o&&l`<span>${El(o.odds[t])}</span> <small>${!u&&p}</small>`}
    </p>
    ${n?l`<p class="tables-text">${r.text}</p>`:l`<textarea class="tables-text" rows="2" maxlength="4000" aria-label=${i("text")}
            placeholder=${`Row ${t+1}: what goes wrong?`} value=${r.text} onInput=${c("text")} />
          <button type="button" class="button" aria-label=${`Remove row ${t+1}`}
            disabled=${e.rows.length===1} onClick=${s}>✕</button>`}
  </li>`}function Zs({draft:e,found:t,fixed:o,page:n=0,removed:a,onChange:s}){let r=S(),i=Te(r),{rows:c}=e,u=(g,_,...k)=>[...c.slice(0,g),...k,...c.slice(g+_)],p=(g,_)=>{i(`[data-row="${g}"] textarea`),s({rows:u(g,0,_),page:Ys(g),removed:null})},$=g=>{i(".tables-restore");let _=Ys(c.length-2);s({rows:u(g,1),page:Math.min(n,_),removed:{at:g,row:c[g]}})},d=n*At,m=g=>l`<${Tt} count=${c.length} size=${At} page=${n} onPage=${g} />`,h=c.slice(d,d+At).map((g,_)=>{let k=d+_;return l`<${Ml} key=${k} ...${{draft:e,at:k,found:t,fixed:o}} onRemove=${()=>$(k)}
      onChange=${v=>s({rows:u(k,1,v)})} />`});if(a&&!o){let g=Math.max(0,Math.min(a.at-d,h.length));h.splice(g,0,l`<li key="removed"><button type="button" class="button tables-restore"
      onClick=${()=>p(a.at,a.row)}>Put the removed row back</button></li>`)}return l`<div class="stack" ref=${r}>
    ${m(g=>s({page:g}))}
    <ol class="tables-rows ${o?"fixed":""}" aria-label="Rows">${h}</ol>
    ${m(g=>{i(".tables-pager select"),s({page:g})})}
    ${!o&&l`<button type="button" class="button" disabled=${c.length>=1e4}
      onClick=${()=>p(c.length,Js(e))}>Add a row</button>`}
  </div>`}var Ol=250,Al=[["simple","Simple"],["advanced","Advanced"]],Nl=[["severity","Severity"],["rarity","Rarity"]],Xs=e=>({...e,name:"",rows:e.rows.map(t=>({...t,text:""}))});function Rl(e,t){let o=de(()=>JSON.stringify(Xs(e)),[e]),[n,a]=b(t?{shape:o,found:t}:{}),s=S(Promise.resolve());return x(()=>{if(o===n.shape)return;let r=!0;async function i(){if(r)try{let u=await G(`${$e}/odds`,JSON.stringify(Po(Xs(e))));r&&a({shape:o,found:u})}catch(u){r&&a({problem:u.message})}}let c=setTimeout(()=>s.current=s.current.then(i),Ol);return()=>{r=!1,clearTimeout(c)}},[o]),{...n,stale:o!==n.shape}}function Pl({draft:e,edit:t}){let o=a=>({value:e[a],onInput:s=>t({[a]:s.target.value})}),n=a=>a!==e.kind&&t(Ks(e,a));return l`<div class="tables-settings">
    <${y} label="Table name"><input maxlength="80" ...${o("name")} /><//>
    <div class="row fields">
      <${y} label="Dice">
        <input maxlength="100" autocapitalize="off" spellcheck=${!1} ...${o("formula")} />
      <//>
      ${No.map(a=>l`<${f} onClick=${()=>t({formula:a})}>${a}<//>`)}
    </div>
    <${K} label="Kind" options=${Al} value=${e.kind} onChoose=${n} />
    <${K} label="Tiers named by" options=${Nl} value=${e.tiers}
      onChoose=${a=>t({tiers:a})} />
  </div>`}function Qs({view:e,workspace:t,examined:o,update:n,onClose:a}){let{draft:s,saved:r,fixed:i,edited:c,page:u,removed:p}=t,{found:$,problem:d,stale:m}=Rl(s,o),h=Se(),g=e.library.some(j=>j.table===r),_=j=>n(ie=>({draft:{...ie.draft,...j},edited:!0}));function k({rows:j,...ie}){j&&_({rows:j}),n(()=>ie)}let v=()=>h.run(async()=>{if(!s.name.trim())throw new Error("Give the table a name, then save it.");let j=Po(s),{keys:ie}=await(r?ct(xe(r),JSON.stringify(j)):G($e,JSON.stringify({tables:[j]})));n(aa=>({saved:ie[0],edited:aa.draft!==s}))});function N(){_({name:`${[...s.name].slice(0,73).join("")} (copy)`}),n(()=>({saved:null,fixed:!1}))}let U=()=>h.run(async()=>{await ae(xe(r)),O(`Deleted ${s.name}.`),a()}),X=c?l`<${P} label="Back" question="Throw away your unsaved changes?" yes="Throw away" onConfirm=${a} />`:l`<${f} onClick=${a}>Back<//>`,oe=(j,ie)=>l`<a class="button" download href=${`${xe(r)}/export.${j}`}>${ie}</a>`,me=[...Object.values(e.scale_tables),...Object.values(e.places).map(j=>j.table)].includes(r)?" A place or scale still draws from it.":"",Q=$?.warnings??[],z=s.rows.filter(j=>!j.text.trim()).length,ne=[h.busy?"Working\u2026":c||!r?"Not saved yet":"Saved",d?"no odds":Q.length>0&&q(Q.length,"warning"),z>0&&q(z,"blank row")];return l`<${w} title=${s.name.trim()||"New table"} aside=${X} class=${m?"tables-stale":""}>
    ${i?l`<p class="muted">Built in, and rolled on ${s.formula}. Copy it to make it your own.</p>`:l`<${Pl} draft=${s} edit=${_} />`}
    <${Zs} ...${{draft:s,fixed:i,page:u,removed:p}} onChange=${k}
      found=${$?.odds.length===s.rows.length?$:null} />
    <${Ct} warnings=${Q} />
    ${g&&l`<div class="row even">
      ${!c&&oe("csv","Export CSV")} ${!c&&oe("md","Export Markdown")}
      ${!i&&l`<${f} onClick=${N}>Copy<//>
        <${P} label="Delete" class="danger" onConfirm=${U}
          question=${`Delete ${s.name}? Undo cannot bring it back.${me}`} />`}
    </div>`}
    <div class="tables-bar">
      <div class="grow">
        <p role="status">${i?"Built in":ne.filter(Boolean).join(" \xB7 ")}</p>
        <${Ce} text=${h.problem??d} />
        ${!h.problem&&Q.length>0&&l`<small aria-hidden="true">${Q[0]}</small>`}
      </div>
      <${f} class="primary" onClick=${i?N:v}>${i?"Copy":"Save table"}<//>
    </div>
  <//>`}var Fl=5*1024*1024,Fo=25,Bl=e=>new Blob(["\uFEFF",e]);function Il({table:e,at:t,startOpen:o,onChange:n}){let[a,s]=b(0),[r,i]=b(o),c=({low:u,high:p,tier:$})=>e.kind==="simple"?Me(e,$):u===p?u:`${u}\u2013${p}`;return l`<li>
    <div class="row fields">
      <label class="tables-keep">
        <input type="checkbox" aria-label=${`Keep table ${t+1}`} checked=${!e.left}
          onChange=${u=>n({left:!u.target.checked})} />
      </label>
      <input aria-label=${`Name of table ${t+1}`} maxlength="80" value=${e.name}
        onInput=${u=>n({name:u.target.value})} />
    </div>
    <details open=${r} onToggle=${u=>i(u.target.open)}>
      <summary>${q(e.rows.length,"row")} on ${e.formula}</summary>
      ${r&&l`<div class="stack">
        <${Tt} count=${e.rows.length} size=${Fo} page=${a} onPage=${s} />
        <dl class="tables-preview">
          ${e.rows.slice(a*Fo,(a+1)*Fo).map(u=>l`<dt>${c(u)}</dt><dd>${u.text}</dd>`)}
        </dl>
      </div>`}
    </details>
  </li>`}function ea({workspace:{pasted:e,reading:t},update:o,onClose:n}){let a=Se(),s=S(),r=Te(s),i=t?.tables.filter(_=>!_.left)??[],c=_=>a.run(async()=>{if(_.size>Fl)throw new Error("That is over 5 MB. Split it into smaller files.");let k=await G(`${$e}/preview?${new URLSearchParams({name:_.name??""})}`,_);o(()=>({reading:k}))});async function u({target:_}){_.files[0]&&await c(_.files[0]),_.value=""}let p=_=>k=>o(({reading:v})=>({reading:{...v,tables:v.tables.map((N,U)=>U===_?{...N,...k}:N)}})),$=()=>a.run(async()=>{let _=i.map(({left:k,...v})=>({...v,name:v.name.trim()}));if(_.some(k=>!k.name))throw new Error("Give each table a name, then save.");await G($e,JSON.stringify({tables:_})),O(`Saved ${q(_.length,"table")}.`),n()});function d(){if(!t)return n();r("textarea"),o(()=>({reading:null}))}let m=()=>l`
    <p class="muted">
      Foundry VTT, Roll20, Markdown, CSV, TSV or a plain list, up to 5 MB and 10,000 rows.
      You see what was read before anything is saved.
    </p>
    <${y} label="Upload a file"><input type="file" onChange=${u} /><//>
    <${y} label="Or paste a table">
      <textarea rows="8" value=${e} onInput=${({target:{value:_}})=>o(()=>({pasted:_}))} />
    <//>`,h=()=>l`
    <${Ct} warnings=${t.warnings} />
    <ul class="rows">
      ${t.tables.map((_,k)=>l`<${Il} key=${k} table=${_} at=${k}
        startOpen=${t.tables.length===1} onChange=${p(k)} />`)}
    </ul>`,g=t&&`${q(t.tables.length,"table")}, ${q(t.warnings.length,"warning")}`;return l`<div ref=${s}>
    <${w} title=${t?"Preview":"Import"} aside=${l`<${f} onClick=${d}>Back<//>`}>
      <div class="stack">${t?h():m()}</div>
      <div class="tables-bar">
        <div class="grow">
          <p role="status">${a.busy?"Working\u2026":g}</p>
          <${Ce} text=${a.problem} />
        </div>
        <${f} class="primary" disabled=${t?i.length===0:!e.trim()}
          onClick=${t?$:()=>c(Bl(e))}>
          ${t?`Save ${q(i.length,"table")}`:"Preview"}
        <//>
      </div>
    <//>
  </div>`}function Dl({view:e,onOpen:t}){let o=Se(),n=St(e.library),a=s=>o.run(async()=>{let{table:r,examination:i}=await Sn(xe(s.table));t({saved:s.table,fixed:s.built_in,draft:zs(r)},i)});return l`<${w} title="Complication tables">
    <ul class="rows tables-library" aria-busy=${!!o.busy}>
      ${e.library.map(s=>l`<li key=${s.table}>
          <button type="button" onClick=${()=>a(s)}>
            <span class="grow">
              <b>${n.get(s.table)}</b>
              <small>${s.formula} · ${q(s.rows,"row")}${s.built_in&&" \xB7 built in"}</small>
            </span>
            ${s.table===e.table&&l`<span class="tables-mark">In use</span>`}
          </button>
        </li>`)}
    </ul>
    <${Ce} text=${o.problem} />
    <div class="row even">
      <${f} onClick=${()=>t({draft:Ro("simple")})}>New simple table<//>
      <${f} onClick=${()=>t({draft:Ro("advanced")})}>New advanced table<//>
      <${f} onClick=${()=>t({pasted:""})}>Import<//>
    </div>
    <small>A simple table lists entries by tier. An advanced one has a row for each total.</small>
  <//>`}function Bo({view:e}){let[t,o]=Bs("tables",null),n=S(),a=S(),s=Te(n);function r(c,u){a.current=u,s(".card-head button, .tables-library button"),o(c)}let i={workspace:t,update:c=>o(u=>u&&{...u,...c(u)}),onClose:()=>r(null)};return l`<div class="tables" ref=${n}>
    ${!t&&l`<${Dl} view=${e} onOpen=${r} />`}
    ${t?.draft&&l`<${Qs} view=${e} examined=${a.current} ...${i} />`}
    ${t&&!t.draft&&l`<${ea} ...${i} />`}
  </div>`}var Ll=(e,t)=>JSON.stringify(e)===JSON.stringify(t);function Io({view:e,send:t}){let o=F({...ge("Watch",e.watches.names),word:e.watches.word}),n=F({name:""}),a=Object.entries(e.watch_sets);async function s(){let c={watch_names:ve("Watch",o.values),watch_word:o.values.word.trim()},u=await t("configure",c);return u&&o.forget(),u}async function r(){let c=n.values.name.trim();o.edited&&!await s()||await t("save_watch_set",{name:c})&&(n.forget(),O(`Kept these names for ${c}.`))}let i=async c=>await t("use_watch_set",{name:c})&&o.forget();return l`<${w} title="Watches">
    <${C} onSubmit=${s}>
      <${_t} kind="Watch" form=${o} />
      <div class="row fields">
        <${y} label="The word for one"><input required maxlength="80" ...${o.bind("word")} /><//>
        <${f} type="submit" class=${o.edited?"primary":""} disabled=${!o.edited}>Save names<//>
      </div>
    <//>
    ${a.length>0&&l`<ul class="rows">
      ${a.map(([c,u])=>l`<li key=${c} class="row">
          <p class="grow"><b>${c}</b><small>${u.names.join(", ")}</small></p>
          <${f} aria-label="Use ${c}" disabled=${Ll(u,e.watches)} onClick=${()=>i(c)}>Use<//>
          <${f} aria-label="Remove ${c}" onClick=${()=>t("remove_watch_set",{name:c})}>Remove<//>
        </li>`)}
    </ul>`}
    <${C} class="row fields" onSubmit=${r}>
      <${y} label="Keep these names for a region">
        <input required maxlength="80" placeholder="The Salt Coast" ...${n.bind("name")} />
      <//>
      <${f} type="submit">Keep<//>
    <//>
  <//>`}var M=(e,t)=>({Card:e,when:t}),Oe=e=>e.mode==="overflow",Nt=e=>!Oe(e),oa=e=>Oe(e)&&e.overflow?.ended===!1,Wl=e=>Oe(e)&&!oa(e),ta=e=>e.ready_pools.on,Do=e=>e.party.on,na=[{id:"play",title:"Play",waiting:e=>e.pending.length+(e.awaiting?1:0),icon:"M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2M8.5 8.5h.1M12 12h.1M15.5 15.5h.1",columns:[[M(ro,Nt),M(Qt,Nt),M($o,Oe)],[M(fo,oa),M(_o,Wl),M(xt,Nt)],[M(xt,Oe),M(go,Nt),M(uo)]]},{id:"bowls",title:"Bowls",when:Oe,icon:"M3 9h18c0 6-4 10-9 10S3 15 3 9M5 13.5c2.5-1.5 4.5 1.5 7 0s4.5 1.5 7 0M12 4.5h.1",columns:[[M(Oo)],[M(ko)]]},{id:"party",title:"Party",when:e=>ta(e)||Do(e),waiting:e=>e.claims.length+(Do(e)?Object.keys(e.party.asks).length:0),icon:"M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M3 20c0-8 12-8 12 0M15.5 5.2a3 3 0 0 1 0 5.6M17.5 14.5c2 .8 3.5 2.5 3.5 5.5",columns:[[M(So,ta)],[M(bo,Do)],[M(ao)]]},{id:"world",title:"World",icon:"M6 3h12M6 21h12M7.5 3c0 6 4.5 6 4.5 9s-4.5 3-4.5 9M16.5 3c0 6-4.5 6-4.5 9s4.5 3 4.5 9",columns:[[M(io)],[M(Io)],[M(oo)]]},{id:"tables",title:"Tables",icon:"M4 5h16v14H4zM4 10h16M4 14.5h16M9 5v14",columns:[[M(Bo)],[M(yo)]]},{id:"log",title:"Log",icon:"M12 6c-2-2-6-2-9-1v13c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v13",columns:[[M(co)]]},{id:"more",title:"More",icon:"M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4M9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4",columns:[[M(Ao),M(to)],[M(no),M(eo),M(lo)],[M(Co)]]}];var sa=(e,t)=>e.filter(o=>o.when?.(t)??!0);function Ul(){let[e,t]=b(location.hash);return x(()=>{let o=()=>{t(location.hash),scrollTo(0,0)};return t(location.hash),addEventListener("hashchange",o),()=>removeEventListener("hashchange",o)},[]),e.slice(1)}function jl({children:e}){let[t]=mn(o=>console.error(o));return t?l`<div class="card row">
    <p class="grow">This part of the console did not load.</p>
    <${f} onClick=${()=>location.reload()}>Reload<//>
  </div>`:e}function ql({tab:e,shown:t,view:o,send:n}){let a=S(null);t&&(a.current=o);let s=a.current;if(!s)return null;let r=({Card:i})=>l`<${jl} key=${i}><${i} view=${s} send=${n} /><//>`;return l`<div class="tab tab-${e.id}" hidden=${!t}>
    ${e.columns.map(i=>l`<div class="column">${sa(i,s).map(r)}</div>`)}
  </div>`}function Hl({tabs:e,current:t,view:o}){return l`<nav class="tab-bar" aria-label="Console">
    ${e.map(n=>l`<a href="#${n.id}" aria-current=${n===t?"page":void 0}>
        <${Ie} path=${n.icon} />${n.title}
        ${n!==t&&n.waiting?.(o)>0&&l`<b class="badge">${n.waiting(o)}<span class="spoken"> waiting</span></b>`}
      </a>`)}
  </nav>`}function Gl({view:e,status:t}){let[o,n]=b("");return l`<div class="banners" role="alert">
    ${t==="offline"&&l`<p class="banner"><b>Offline.</b> Reconnecting to the box. Its buttons still work.</p>`}
    ${e?.saved===!1&&l`<p class="banner">
      <b>Not saved.</b> The box cannot write to its storage. Play on, leave it switched on, and
      download a backup from <a href="#more">More</a>.
    </p>`}
    ${e?.notice&&e.notice!==o&&l`<div class="banner row">
      <p class="grow">${e.notice}</p>
      <${f} onClick=${()=>n(e.notice)}>OK<//>
    </div>`}
  </div>`}function Vl(){let{view:e,status:t,send:o,reopen:n}=Nn(),a=Ul();if(t==="unpaired")return l`<main class="unpaired"><${Kt} onPaired=${n} /></main>`;let s=e?sa(na,e):[],r=s.find(i=>i.id===a)??s[0];return l`<div class="console ${t}">
    <header class="masthead">
      <h1>${e?.campaign??"Tension Clock"}</h1>
      ${e&&l`<${Hl} tabs=${s} current=${r} view=${e} />`}
      <p class="link-state">${{live:"Live",offline:"Offline"}[t]??"Connecting"}</p>
    </header>
    <main>
      <${Gl} view=${e} status=${t} />
      ${s.map(i=>l`<${ql} key=${i.id} tab=${i} shown=${i===r} view=${e} send=${o} />`)}
      <p class="spoken" aria-live="polite">${e&&`${vn(e)} ${rt(e)}`}</p>
    </main>
  </div>`}nn(l`<${Vl} /><${wn} />`,document.getElementById("app"));
